"""Timers that are deleted with their owner."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer


def repeating(owner: QObject, milliseconds: int, run: Callable[[], object]) -> QTimer:
    timer = QTimer(owner)
    timer.setInterval(milliseconds)
    timer.timeout.connect(run)
    return timer


def single_shot(owner: QObject, milliseconds: int, run: Callable[[], object]) -> QTimer:
    timer = repeating(owner, milliseconds, run)
    timer.setSingleShot(True)
    return timer
