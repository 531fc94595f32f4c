"""The menu entries that open the gallery, From a motif, Surprise me and More like this."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from core.fractal import Rulebook, parse_rulebook
from gui.fractal.exploration import Exploration
from gui.services.page_services import PageServices
from resources import BundledRulebook

if TYPE_CHECKING:
    from gui.fractal.rulebooks.surprise import SurpriseSheets


class RulebookActions:
    def __init__(self, services: PageServices, exploration: Exploration, open_rulebook: Callable[..., bool]) -> None:
        self._services, self._exploration, self._open = services, exploration, open_rulebook
        self._sheets: SurpriseSheets | None = None
        make = services.make
        self._makers = [
            make.plain("From a motif…", self._ask_for_motif, "Ctrl+N", "shape-plus"),
            make.plain("Surprise me…", self._offer_surprises, "Ctrl+R", "dice-multiple-outline"),
            make.plain("More like this…", self._offer_relatives, "Ctrl+Shift+R", "auto-fix"),
        ]
        gallery = make.plain("Gallery…", self._show_gallery, "Ctrl+P", "view-grid-outline")
        self.entries = [gallery, *self._makers]
        services.picker.clicked.connect(gallery.trigger)

    def open_bundled(self, bundled: BundledRulebook) -> None:
        self._open(parse_rulebook(bundled.text()), bundled.title, bundled.iteration)

    def _show_gallery(self) -> None:
        from gui.fractal.rulebooks.gallery import Gallery

        Gallery(self._services.picker, self._exploration.colours, self._makers, self.open_bundled)

    def _offer_relatives(self) -> None:
        self._offer_surprises(self._exploration.document.value)

    def _offer_surprises(self, like: Rulebook | None = None) -> None:
        from gui.fractal.rulebooks.surprise import SURPRISE_ITERATION, SurpriseDialog, SurpriseSheets

        def use(rulebook: Rulebook) -> None:
            if rulebook != self._exploration.document.value:
                self._open(rulebook, "Surprise", SURPRISE_ITERATION, made=True)

        self._sheets = self._sheets or SurpriseSheets()
        if like or not self._sheets.all:
            self._sheets.add(like)
        SurpriseDialog(self._services.widget, self._exploration.colours, self._sheets, use).open()

    def _ask_for_motif(self) -> None:
        from gui.fractal.rulebooks.gallery import MOTIF_ITERATION, MotifDialog

        def grow(rulebook: Rulebook) -> None:
            self._open(rulebook, "From a motif", MOTIF_ITERATION, made=True)

        MotifDialog(self._services.widget, self._exploration.colours, grow).open()
