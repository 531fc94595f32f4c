"""The light and the dark look. The platform's own dark palette is unreliable, so both are ours."""

from dataclasses import dataclass

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication

CHOICES = ("System", "Light", "Dark")
USUAL_TEXT = 13  # in pixels


@dataclass(frozen=True)
class Theme:
    dark: bool
    canvas: str
    panel: str
    raised: str
    hover: str
    border: str
    text: str
    muted: str
    faint: str
    accent: str
    on_accent: str
    tint: str
    good: str
    bad: str
    gold: str


# fmt: off
LIGHT = Theme(
    dark=False, canvas="#ececf3", panel="#ffffff", raised="#f3f3f8", hover="#e6e6f0", border="#d8d9e5",
    text="#1c1d29", muted="#5f6378", faint="#a6a9bb", accent="#5b49e0", on_accent="#ffffff", tint="#ebe8fd",
    good="#0b7f57", bad="#c62f3e", gold="#a86500",
)
DARK = Theme(
    dark=True, canvas="#101118", panel="#1a1c26", raised="#252835", hover="#303444", border="#343849",
    text="#e9eaf2", muted="#9fa4b9", faint="#5f647b", accent="#9d90ff", on_accent="#15122b", tint="#2d2950",
    good="#55d6a6", bad="#ff8585", gold="#ffc95c",
)
# fmt: on
_DARK_PANEL = QColor(DARK.panel)


def theme() -> Theme:
    return DARK if QApplication.palette().window().color() == _DARK_PANEL else LIGHT


def choose_theme(choice: str) -> None:
    """What is painted follows at once. Controls follow when their part of the window gets its style sheet."""
    system_is_dark = QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    if QApplication.style().name() != "fusion":
        QApplication.setStyle("Fusion")
    if QApplication.font() != (usual := font(USUAL_TEXT)):
        QApplication.setFont(usual)
    QApplication.setPalette(_palette(DARK if choice == "Dark" or (choice != "Light" and system_is_dark) else LIGHT))


def font(pixels: int, *, bold: bool = False) -> QFont:
    sized = QApplication.font()
    sized.setPixelSize(pixels)
    sized.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    return sized


def faded(colour: str | QColor, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


def _palette(chosen: Theme) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(chosen.raised), QColor(chosen.panel))
    inks = (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)
    for colour, roles in (
        (chosen.text, inks),
        (chosen.panel, (role.Window, role.Base, role.ToolTipBase)),
        (chosen.raised, (role.AlternateBase,)),
        (chosen.accent, (role.Highlight, role.Link, role.Accent)),
        (chosen.on_accent, (role.HighlightedText,)),
        (chosen.muted, (role.PlaceholderText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for ink in inks:
        palette.setColor(QPalette.ColorGroup.Disabled, ink, QColor(chosen.faint))
    return palette
