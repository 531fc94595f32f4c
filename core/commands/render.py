"""Write a grid or a region as cells, as a picture or as an endless zoom."""

from argparse import ArgumentParser, Namespace

from core.commands.options import checked, declare_fractal, integer, load_fractal
from core.commands.output import declare_output, is_standard_output, opened_output
from core.commands.terminal import DONE, shown_progress
from core.errors import InputError
from core.fractal.engine.fractal import CLASSIC_ITERATIONS
from core.fractal.view.camera import Viewport
from core.fractal.view.colours import COLOUR_MAPS, DEFAULT_COLOURS, parse_colours
from core.fractal.view.exports import FASTEST, SLOWEST, PictureStyle, prepare
from core.fractal.view.exports.job import parse_size
from core.fractal.view.picture import Shading
from core.fractal.view.places import parse_region

EXAMPLES = [
    "render input.txt -n 12 -o grid.png",
    "render input.txt -n 300 --region 0,0,80,40 -o corner.txt",
    "render input.txt -n 300 --size 6561 --colours '#102030,#ffcc00' -o poster.png",
    "render input.txt --size 3840x2160 -o wallpaper.png",
    "render input.txt --zoom --size 1920x1080 --speed 0.5 --colours viridis -o zoom.webp",
]


def declare(parser: ArgumentParser) -> None:
    declare_fractal(parser)
    parser.add_argument("-n", type=integer, help="the iteration; the start is 0. A .png with --size can choose its own")
    parser.add_argument("--region", metavar="X,Y,W,H", help="only these cells")
    declare_output(parser, "text")
    about = "OUT is .txt, .png, .npy, .rle or .gif. With any of these it is drawn as in the window, at any iteration."
    pictures = parser.add_argument_group("pictures", about)
    maps = ", ".join(COLOUR_MAPS).lower()
    pictures.add_argument("--colours", "--colors", type=checked(parse_colours), help=f"{maps}, or OFF,ON")
    pictures.add_argument("--shading", type=str.lower, choices=[shading.name.lower() for shading in Shading])
    about = "fill this frame about the middle; one number is the longer side of the whole"
    pictures.add_argument("--size", type=checked(parse_size), metavar="WxH", help=about)
    pictures.add_argument("--tile", type=integer, metavar="CELLS", help="in a .png, show no detail finer than this")
    pictures.add_argument("--zoom", action="store_true", help="an endless zoom, as .gif or .webp; -n is optional")
    pictures.add_argument("--speed", type=float, metavar="X", help=f"of the zoom, {SLOWEST} to {FASTEST} (default: 1)")


def run(options: Namespace) -> int:
    suffix = ".txt" if is_standard_output(options) else options.output.suffix
    n, look = options.n, _look(options)
    if n is None:
        chooses = options.zoom or (options.size is not None and not options.tile and suffix.lower() == ".png")
        if options.region or not chooses:
            raise InputError("Say which iteration to write, as in -n 12.")
        n = CLASSIC_ITERATIONS[-1] if options.zoom else 0
    fractal, region = load_fractal(options), None if options.region is None else parse_region(options.region)
    with opened_output(options) as file, shown_progress() as progress:
        prepare(fractal, n, suffix, region, look, progress)(file)
    return DONE


def _look(options: Namespace) -> PictureStyle | None:
    if options.speed is not None and not options.zoom:
        raise InputError("--speed is for an endless zoom. Add --zoom, or leave it out.")
    if not (options.colours or options.shading or options.zoom or options.tile or options.size is not None):
        return None
    return PictureStyle(
        options.colours or DEFAULT_COLOURS,
        Shading[(options.shading or "density").upper()],
        options.size,
        options.zoom,
        tile=options.tile or (None if isinstance(options.size, Viewport) else 1),
        deepen=options.n is None,
        speed=1 if options.speed is None else options.speed,
    )
