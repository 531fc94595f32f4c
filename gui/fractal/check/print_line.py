"""A line to paste into the user's program, so that it prints its grid."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QComboBox, QFrame

from core.fractal.check.print_lines import PRINT_LINES
from gui.kit.layouts import STRETCH, column, row
from gui.kit.text import label
from gui.kit.widgets import button
from gui.services.page_services import PageServices

_SETTING = "check_language"


class PrintLineCard(QFrame):
    def __init__(self, services: PageServices) -> None:
        super().__init__()
        self._settings = services.settings
        self.language, self.code = QComboBox(), label(wrap=True)
        self.language.setAccessibleName("Your program's language")
        self.language.addItems([*PRINT_LINES])
        self.language.setCurrentText(self._settings.get(_SETTING, ""))
        self.language.currentTextChanged.connect(self._choose)
        self.code.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.code.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.code.setText(PRINT_LINES[self.language.currentText()])
        copy = button(
            "Copy", lambda: services.copy(self.code.text(), "the line. Paste it into your loop"), icon="content-copy"
        )
        self.setProperty("role", "card")
        self.setLayout(column(row(self.language, STRETCH, copy), self.code, margin=10, spacing=8))

    def _choose(self, language: str) -> None:
        self._settings.set(_SETTING, language)
        self.code.setText(PRINT_LINES[language])
