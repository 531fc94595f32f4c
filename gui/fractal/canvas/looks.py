"""The menus for how the heatmap looks."""

from functools import partial

from core.fractal.view.picture import Shading
from gui.fractal.canvas.colours import COLOUR_MAPS
from gui.fractal.exploration import Exploration
from gui.kit.actions import Actions


class Looks:
    def __init__(self, state: Exploration, make: Actions) -> None:
        self._state, shadings = state, list(Shading)
        if state.colours not in COLOUR_MAPS:
            state.colours = COLOUR_MAPS[0]
        names, chosen = [shading.value for shading in shadings], COLOUR_MAPS.index(state.colours)
        self._shadings = make.choice(names, lambda k: state.set(shading=shadings[k]), 0, "CDR")
        self.shading = make.submenu("Shading", self._shadings, "gradient-vertical")
        colours = make.choice(COLOUR_MAPS, lambda k: state.remember("colours", COLOUR_MAPS[k]), chosen)
        self.colours = make.submenu("Colours", colours, "palette-outline")
        self.lines = make.switch(
            "Block lines", partial(state.remember, "block_lines"), "L", "grid", on=state.block_lines
        )
        state.settled.connect(self._follow)

    def _follow(self) -> None:
        self._shadings[list(Shading).index(self._state.shading)].setChecked(True)
        self.shading.setIconText(self._state.shading.value)
