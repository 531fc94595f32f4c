"""The menu entries that open the gallery, From a motif and Surprise me."""

from collections.abc import Callable

from core.fractal import Rulebook, parse_rulebook
from gui.fractal.exploration import Exploration
from gui.services.page_services import PageServices
from resources import BundledRulebook


class RulebookActions:
    def __init__(self, services: PageServices, exploration: Exploration, open_rulebook: Callable[..., bool]) -> None:
        self._services, self._exploration, self._open = services, exploration, open_rulebook
        make = services.make
        self._makers = [
            make.plain("From a motif…", self._ask_for_motif, "Ctrl+N", "shape-plus"),
            make.plain("Surprise me…", self._offer_surprises, "Ctrl+R", "dice-multiple-outline"),
        ]
        gallery = make.plain("Gallery…", self._show_gallery, "Ctrl+P", "view-grid-outline")
        self.entries = [gallery, *self._makers]
        services.picker.clicked.connect(gallery.trigger)

    def open_bundled(self, bundled: BundledRulebook) -> None:
        self._open(parse_rulebook(bundled.text()), bundled.title, bundled.iteration)

    def _show_gallery(self) -> None:
        from gui.fractal.rulebooks.gallery import Gallery

        Gallery(self._services.picker, self._exploration.colours, self._makers, self.open_bundled)

    def _offer_surprises(self) -> None:
        from gui.fractal.rulebooks.surprise import SURPRISE_ITERATION, SurpriseDialog

        def use(rulebook: Rulebook) -> None:
            self._open(rulebook, "Surprise", SURPRISE_ITERATION, made=True)

        SurpriseDialog(self._services.widget, self._exploration.colours, use).open()

    def _ask_for_motif(self) -> None:
        from gui.fractal.rulebooks.gallery import MOTIF_ITERATION, MotifDialog

        def grow(rulebook: Rulebook) -> None:
            self._open(rulebook, "From a motif", MOTIF_ITERATION, made=True)

        MotifDialog(self._services.widget, self._exploration.colours, grow).open()
