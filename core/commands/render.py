"""Write a grid or a region as .txt, .png, .npy, .rle or .gif."""

from argparse import ArgumentParser, Namespace

from core.commands.options import declare_fractal, integer, load_fractal
from core.commands.output import declare_output, is_standard_output, opened_output
from core.commands.terminal import DONE, shown_progress
from core.fractal.view.exports import write_export
from core.fractal.view.places import parse_region

EXAMPLES = ["render input.txt -n 12 -o grid.png", "render input.txt -n 300 --region 0,0,80,40 -o corner.txt"]


def declare(parser: ArgumentParser) -> None:
    declare_fractal(parser)
    parser.add_argument("-n", type=integer, required=True, help="the iteration; the start is 0")
    parser.add_argument("--region", metavar="X,Y,W,H", help="only these cells")
    declare_output(parser, "text")


def run(options: Namespace) -> int:
    fractal, region = load_fractal(options), None if options.region is None else parse_region(options.region)
    suffix = ".txt" if is_standard_output(options) else options.output.suffix
    with opened_output(options) as file, shown_progress() as progress:
        write_export(fractal, options.n, file, suffix, region, progress)
    return DONE
