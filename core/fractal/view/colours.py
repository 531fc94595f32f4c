"""Colour maps, and the colour for each of a picture's values.

*Colours* are named by a text: one of the colour maps, or two of the user's own as `#102030,#ffcc00`.
"""

import re
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from core.errors import InputError, excerpt
from core.fractal.view.picture import Picture, Shade

Palette = NDArray[np.uint8]  # [index, rgb]

# Evenly spaced samples of maps that stay readable with colour blindness. Magma and Viridis are by Smith, van der
# Walt and Firing, and Cividis is by Nuñez, Anderton and Renslow; all are in the public domain (CC0).
COLOUR_MAPS = {
    "Magma": "06051b 180f3d 2d1161 481078 5f187f 782281 902a81 a9327d "
    "c23b75 d9466a ec595f f8745c fc9065 fead76 fec98c fde5a7",
    "Viridis": "471366 482878 443a83 3d4c8a 365c8d 2e6c8e 297a8e 23888e "
    "1f978b 21a585 2eb37c 48c16d 67cc5b 8cd645 b4dd2b dde318",
    "Cividis": "002962 00336f 243e6c 3a496b 4b546c 5a5f6d 686a71 757575 "
    "848179 928d78 a19976 b2a672 c2b36d d2c065 e3ce5b f6dd4c",
    "Grey": "101010 f4f4f4",
}
DEFAULT_COLOURS = "Magma"
PLAIN_COLOURS = "#101226,#ffe296"
# Okabe and Ito's palette, with grey for its black.
RULE_COLOURS = ("#e69f00", "#56b4e9", "#009e73", "#f0e442", "#0072b2", "#d55e00", "#cc79a7", "#bbbbbb")
_OFF_BRIGHTNESS = 0.36
_UNLIT_BRIGHTNESS = 0.22
_LIT_OFF_LEVEL = 110


def parse_colours(text: str) -> str:
    """A map's name in any case, or the colours for off and on, each as CSS writes it."""
    name = text.strip().capitalize().replace("Gray", "Grey")
    if name in COLOUR_MAPS:
        return name
    if len(pair := text.split(",")) != 2:
        raise InputError(
            f"There are no colours called {excerpt(text)}. Choose {', '.join(COLOUR_MAPS).lower()}, "
            "or two of your own for off and on, such as '#102030,#ffcc00'."
        )
    return ",".join(map(parse_colour, pair))


def parse_colour(text: str) -> str:
    # In a shell the # has to be quoted, so people leave it out.
    if plain := re.fullmatch(r"#?([0-9a-f]{6})", text.strip().lower()):
        return f"#{plain[1]}"
    from PIL import ImageColor

    try:
        rgb = ImageColor.getrgb(text.strip())
        return f"#{bytes(rgb[:3]).hex()}"
    except ValueError:
        raise InputError(f"{excerpt(text.strip())} is not a colour. Write it like #ffcc00 or gold.") from None


@lru_cache(maxsize=16)
def colour_map(colours: str) -> Palette:
    """256 colours, from off to on."""
    stops = _palette(COLOUR_MAPS.get(colours, colours))
    ramps = np.linspace(stops[:-1], stops[1:], 255 // (len(stops) - 1), endpoint=False, axis=1)
    return np.vstack([*ramps, stops[-1:]]).astype(np.uint8)


def shade_colours(picture: Picture, colours: str) -> Palette:
    """The colour of each of the picture's shades."""
    if picture.legend:
        return rule_colours(picture.shades, picture.legend)
    levels = np.array(picture.levels())
    palette = colour_map(colours)[(levels * 255).round().astype(int)]
    if not picture.on_one_scale:
        lit = np.array([shade.lit for shade in picture.shades])
        palette[lit & (levels == 0)] = colour_map(colours)[_LIT_OFF_LEVEL]
        palette[~lit] = (12 + levels[~lit] * 255 * _UNLIT_BRIGHTNESS)[:, None]
    return palette


def rule_colours(shades: list[Shade], legend: list[int]) -> Palette:
    hues = _palette(" ".join(RULE_COLOURS))
    hue_of: dict[int | None, Palette] = {shape: hues[k % len(hues)] for k, shape in enumerate(legend)}
    palette = [hue_of.get(shade.shape, hues[-1]) * (1 if shade.amount else _OFF_BRIGHTNESS) for shade in shades]
    return np.array(palette, np.uint8)


def colour_name(rgb: Palette) -> str:
    return f"#{rgb.tobytes().hex()}"


def _palette(hexadecimal: str) -> Palette:
    return np.frombuffer(bytes.fromhex(re.sub("[#,]", " ", hexadecimal)), np.uint8).reshape(-1, 3)
