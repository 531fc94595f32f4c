"""The actions that take the heatmap somewhere."""

from core.fractal.view.camera import Camera
from core.fractal.view.places import describe_view, parse_place
from gui.fractal.canvas.heatmap import Heatmap
from gui.fractal.canvas.navigation import Navigation
from gui.fractal.exploration import Exploration
from gui.kit.dialogs import ask_text
from gui.page import Page


class Places:
    def __init__(self, page: Page, exploration: Exploration, heatmap: Heatmap, navigation: Navigation) -> None:
        self._page, self._exploration, self._heatmap, self._navigation = page, exploration, heatmap, navigation
        make = page.make
        self.zooms = [
            make.plain("Zoom in", lambda: navigation.zoom(0.6), "+; =; Ctrl++; Ctrl+=", "magnify-plus-outline"),
            make.plain("Zoom out", lambda: navigation.zoom(-0.6), "-; Ctrl+-", "magnify-minus-outline"),
        ]
        self.fit = make.plain("Fit", lambda: self._look(None), "F; Ctrl+0", "fit-to-screen-outline")
        self.one_to_one = make.plain("One cell per pixel", self._show_one_to_one, "1", short="1:1")
        self.go_to = make.plain("Go to…", self._ask_for_place, "Ctrl+G", "crosshairs-gps")
        self.copy_view = make.plain("Copy view", self._copy_view, "Ctrl+Shift+C", "link-variant")

    def view(self) -> str:
        return describe_view(self._exploration.iteration, self._heatmap.camera)

    def go(self, text: str) -> None:
        """To a cell or a `view`."""
        state = self._exploration
        place = parse_place(text, state.fractal, state.iteration, self._heatmap.camera)
        state.go_to(place.iteration, place.cell)
        self._look(place.camera)

    def _ask_for_place(self) -> None:
        ask_text(
            self._page, "Go to", "A cell of this iteration as x, y, however long, or a copied view.", "Go", self.go
        )

    def _show_one_to_one(self) -> None:
        self._look(self._heatmap.camera.resized(self._exploration.side))

    def _copy_view(self) -> None:
        self._page.copy(self.view(), "the view: Go to takes it")

    def _look(self, camera: Camera | None) -> None:
        self._navigation.stop()
        self._heatmap.look(camera)
