"""The menu entries for the heatmap's shading, colours and block lines."""

from functools import partial

from core.fractal.view.colours import COLOUR_MAPS, PLAIN_COLOURS
from core.fractal.view.picture import Shading
from gui.fractal.exploration import Exploration
from gui.services.page_services import PageServices


class ColourMenus:
    def __init__(self, services: PageServices, state: Exploration) -> None:
        self._services, self._state, make, shadings = services, state, services.make, list(Shading)
        names = [shading.value for shading in shadings]
        self._shadings = make.choice(names, lambda k: state.set(shading=shadings[k]), 0, "CDR")
        self.shading = make.submenu("Shading", self._shadings, "gradient-vertical")
        *self._maps, self._own = make.choice([*COLOUR_MAPS, "Two colours of my own…"], self._choose_colours, 0)
        self.colours = make.submenu("Colours", [*self._maps, None, self._own], "palette-outline")
        self.lines = make.switch(
            "Block lines", partial(state.remember, "block_lines"), "L", "grid", on=state.block_lines
        )
        state.settled.connect(self._follow)

    def _choose_colours(self, place: int) -> None:
        state = self._state
        if place < len(COLOUR_MAPS):
            state.remember("colours", list(COLOUR_MAPS)[place])
            return
        from gui.fractal.colours.own_colours import OwnColoursDialog

        before, dialog = state.colours, OwnColoursDialog(self._services.widget)
        dialog.tried.connect(lambda colours: state.set(colours=colours))
        dialog.rejected.connect(lambda: state.set(colours=before))
        dialog.accepted.connect(self._keep_own_colours)
        dialog.begin_with(state.stored_colours("own_colours", PLAIN_COLOURS))
        dialog.open()

    def _keep_own_colours(self) -> None:
        self._services.settings.set("own_colours", self._state.colours)
        self._state.remember("colours", self._state.colours)

    def _follow(self) -> None:
        state = self._state
        self._shadings[list(Shading).index(state.shading)].setChecked(True)
        self.shading.setIconText(state.shading.value)
        dict(zip(COLOUR_MAPS, self._maps, strict=True)).get(state.colours, self._own).setChecked(True)
