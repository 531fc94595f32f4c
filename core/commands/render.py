"""Write a grid or a region as cells, as a picture or as an endless zoom."""

from argparse import ArgumentParser, Namespace

from core.commands.options import checked, declare_fractal, integer, load_fractal
from core.commands.output import declare_output, is_standard_output, opened_output
from core.commands.terminal import DONE, shown_progress
from core.errors import InputError
from core.fractal.engine.fractal import CLASSIC_ITERATIONS
from core.fractal.view.colours import COLOUR_MAPS, DEFAULT_COLOURS, parse_colours
from core.fractal.view.exports import PictureStyle, prepare
from core.fractal.view.picture import Shading
from core.fractal.view.places import parse_region

EXAMPLES = [
    "render input.txt -n 12 -o grid.png",
    "render input.txt -n 300 --region 0,0,80,40 -o corner.txt",
    "render input.txt -n 300 --size 6561 --colours '#102030,#ffcc00' -o poster.png",
    "render input.txt --zoom --colours viridis -o zoom.gif",
]


def declare(parser: ArgumentParser) -> None:
    declare_fractal(parser)
    parser.add_argument("-n", type=integer, help="the iteration; the start is 0")
    parser.add_argument("--region", metavar="X,Y,W,H", help="only these cells")
    declare_output(parser, "text")
    about = "OUT is .txt, .png, .npy, .rle or .gif. With any of these it is drawn as in the window, at any iteration."
    pictures = parser.add_argument_group("pictures", about)
    maps = ", ".join(COLOUR_MAPS).lower()
    pictures.add_argument("--colours", "--colors", type=checked(parse_colours), help=f"{maps}, or OFF,ON")
    pictures.add_argument("--shading", type=str.lower, choices=[shading.name.lower() for shading in Shading])
    pictures.add_argument("--size", type=integer, metavar="PIXELS", help="the longer side")
    pictures.add_argument("--tile", type=integer, metavar="CELLS", help="in a .png, show no detail finer than this")
    pictures.add_argument("--zoom", action="store_true", help="an endless zoom, as .gif or .webp; -n is optional")


def run(options: Namespace) -> int:
    if options.n is None and (options.region or not options.zoom):
        raise InputError("Say which iteration to write, as in -n 12.")
    n = CLASSIC_ITERATIONS[-1] if options.n is None else options.n
    fractal, region = load_fractal(options), None if options.region is None else parse_region(options.region)
    suffix = ".txt" if is_standard_output(options) else options.output.suffix
    with opened_output(options) as file, shown_progress() as progress:
        prepare(fractal, n, suffix, region, _look(options), progress)(file)
    return DONE


def _look(options: Namespace) -> PictureStyle | None:
    if options.colours or options.shading or options.zoom or options.tile or options.size is not None:
        shading = Shading[(options.shading or "density").upper()]
        return PictureStyle(options.colours or DEFAULT_COLOURS, shading, options.size, options.zoom, options.tile or 1)
    return None
