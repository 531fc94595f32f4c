"""Pinching, on a touchpad or a touch screen."""

import sys
from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QNativeGestureEvent
from PySide6.QtWidgets import QGestureEvent, QPinchGesture, QWidget

_LEAST_FACTOR = 0.05


class Pinch(QObject):
    def __init__(self, widget: QWidget, zoom: Callable[[float, QPointF], object]) -> None:
        """`zoom` gets the factor and the point of the widget between the fingers."""
        super().__init__(widget)
        self._widget, self._zoom = widget, zoom
        widget.installEventFilter(self)
        # On macOS a pinch also arrives as a native gesture.
        if sys.platform != "darwin":
            widget.grabGesture(Qt.GestureType.PinchGesture)

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
            self._zoom(max(1 + event.value(), _LEAST_FACTOR), event.position())
        elif isinstance(event, QGestureEvent) and isinstance(
            pinch := event.gesture(Qt.GestureType.PinchGesture), QPinchGesture
        ):
            self._zoom(max(pinch.scaleFactor(), _LEAST_FACTOR), self._widget.mapFromGlobal(pinch.centerPoint()))
        else:
            return False
        return True
