"""The lesson's two slides in the window, and how keys and the pointer move through them."""

from dataclasses import replace
from typing import ClassVar, Generic, TypeVar

from PySide6.QtCore import QEvent, QPointF, QRectF, QSizeF, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QColor, QHideEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent

from core.errors import InputError
from core.fractal.view.explaining import watchable_steps
from gui.fractal.exploration import Exploration
from gui.fractal.slides.slide import Slide, fitted
from gui.fractal.slides.step import REST_MS, STAGE_MS, STAGES, StepSlide
from gui.fractal.slides.tally import TallySlide
from gui.kit.text import CENTRE
from gui.kit.theme import theme
from gui.kit.timers import single_shot
from gui.kit.widgets import ARROWS, PRESS_KEYS, LazyPanel

Shown = TypeVar("Shown", bound=Slide)

# A presenter's remote sends Page Down and Page Up.
_ONWARD = *PRESS_KEYS, Qt.Key.Key_Right, Qt.Key.Key_Down, Qt.Key.Key_PageDown
_BACK = Qt.Key.Key_Backspace, Qt.Key.Key_Left, Qt.Key.Key_Up, Qt.Key.Key_PageUp
_LAST_STAGE = len(STAGES) - 1


class SlideView(LazyPanel, Generic[Shown]):
    moved = Signal()

    subject: ClassVar[str]  # as the Export dialog calls it
    title: ClassVar[str]
    keys: ClassVar[str]

    def __init__(self, state: Exploration) -> None:
        super().__init__()
        self._state = state
        self.slide: Shown | None = None
        self._refusal = ""
        self.setAccessibleName(self.title)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        state.settled.connect(self.invalidate)

    def make_slide(self) -> Shown:
        raise NotImplementedError

    def can_move(self, by: int) -> bool:
        raise NotImplementedError

    def move_by(self, by: int) -> None:
        raise NotImplementedError

    def refresh(self) -> None:
        try:
            self.show_slide(self.make_slide())
        except InputError as error:
            self._refusal = str(error)
            self.show_slide(None)

    def show_slide(self, slide: Shown | None) -> None:
        self.slide = slide
        self.setAccessibleDescription(slide.words() if slide else self._refusal)
        self.update()
        self.moved.emit()

    def slide_point(self, event: QMouseEvent) -> QPointF:
        return fitted(QSizeF(self.size())).inverted()[0].map(event.position())

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.slide:
                self.slide.paint(painter, QSizeF(self.size()))
            else:
                painter.fillRect(self.rect(), QColor(theme().panel))
                painter.drawText(QRectF(self.rect()), CENTRE | Qt.TextFlag.TextWordWrap, self._refusal)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if by := (event.key() in _ONWARD) - (event.key() in _BACK):
            self.move_by(by)
        else:
            super().keyPressEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self.invalidate()


class StepSlideView(SlideView[StepSlide]):
    """It rests on each stage until it is asked for the next, or to play."""

    subject, title, keys = "Step", "A step", "Space: next stage    Click or Shift+arrows: another block"

    def __init__(self, state: Exploration) -> None:
        super().__init__(state)
        self.playing = False
        self._stage = 0  # where it rests, or is going
        self._motion = QVariantAnimation(self)
        self._motion.valueChanged.connect(self._show_time)
        self._motion.finished.connect(self._arrive)
        self._rest = single_shot(self, REST_MS, lambda: self._go(self._stage + 1, glide=True))

    def make_slide(self) -> StepSlide:
        new, old = StepSlide.of(self._state), self.slide
        if old and (old.fractal, old.iteration) == (new.fractal, new.iteration):
            return replace(new, time=old.time)
        self._halt()
        self._stage = 0
        return new

    def can_move(self, by: int) -> bool:
        if self.slide is None:
            return False
        return 0 <= self._stage + by <= _LAST_STAGE or self.slide.iteration + by in watchable_steps(self.slide.fractal)

    def move_by(self, by: int) -> None:
        """Past either end it goes on into the neighbouring step, and the slider follows."""
        if self.slide is None or not self.can_move(by):
            return
        self._halt()
        if 0 <= self._stage + by <= _LAST_STAGE:
            self._go(self._stage + by, glide=by > 0)
        else:
            self._state.go_to(self.slide.iteration + by)
            self._go(0 if by > 0 else _LAST_STAGE)

    def toggle_play(self) -> None:
        """A pause lets the stage under way finish."""
        self.playing = not self.playing and self.slide is not None
        self._rest.stop()
        if self.playing and self._motion.state() != QVariantAnimation.State.Running:
            if self._stage == _LAST_STAGE:
                self._go(0)
                self._rest.start()
            else:
                self._go(self._stage + 1, glide=True)
        self.moved.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = ARROWS.get(Qt.Key(event.key()))
        if self.slide and step and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            place = self.slide.followed + step[0] + step[1] * self.slide.across
            self._follow_block(self.slide, place % len(self.slide.origins))
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        # Not by pointing, or the way to the Export button would choose another.
        if self.slide and (place := self.slide.block_at(self.slide_point(event))) is not None:
            self._follow_block(self.slide, place)
        for stage in range(1, len(STAGES)):
            if self.slide and self.slide.stage_rect(stage).contains(self.slide_point(event)):
                self._halt()
                self._go(stage, glide=True)

    def hideEvent(self, _event: QHideEvent) -> None:
        self._halt()
        self._go(self._stage)

    def _follow_block(self, slide: StepSlide, place: int) -> None:
        self._state.followed = slide.iteration, place
        self.show_slide(replace(slide, followed=place))

    def _halt(self) -> None:
        self.playing = False
        self._motion.stop()
        self._rest.stop()

    def _go(self, stage: int, *, glide: bool = False) -> None:
        self._stage = stage
        if glide:
            self._motion.setCurrentTime(0)
            self._motion.setKeyValues([(0.0, stage - 1.0), (1.0, float(stage))])
            self._motion.setDuration(STAGE_MS[stage])
            self._motion.start()
        # Just past the stage before, so that the caption answers the key at once.
        self._show_time(stage - 0.999 if glide else stage)

    def _show_time(self, time: float) -> None:
        if self.slide:
            self.show_slide(replace(self.slide, time=time))

    def _arrive(self) -> None:
        self.playing &= self._stage < _LAST_STAGE
        if self.playing:
            self._rest.start()
        self.moved.emit()


class TallySlideView(SlideView[TallySlide]):
    """The slider follows its column."""

    subject, title, keys = "Tally", "The tally", "Space: three iterations on    ↑ ↓: how a number arises"

    def make_slide(self) -> TallySlide:
        new, old = TallySlide.of(self._state), self.slide
        return replace(new, pointed=old.pointed) if old and old.fractal is new.fractal else new

    def can_move(self, by: int) -> bool:
        return self._neighbour(by) is not None

    def move_by(self, by: int) -> None:
        if (iteration := self._neighbour(by)) is not None:
            self._state.go_to(iteration)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.slide and (by := ARROWS.get(Qt.Key(event.key()), (0, 0))[1]):
            places = [None, *range(len(self.slide.rows))]
            self.show_slide(replace(self.slide, pointed=places[(places.index(self.slide.pointed) + by) % len(places)]))
        else:
            super().keyPressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.slide and (place := self.slide.place_at(self.slide_point(event))[0]) != self.slide.pointed:
            self.show_slide(replace(self.slide, pointed=place))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.slide and (iteration := self.slide.place_at(self.slide_point(event))[1]) is not None:
            self._state.go_to(iteration)

    def _neighbour(self, by: int) -> int | None:
        if self.slide is None:
            return None
        now = self.slide.iteration
        return next((n for n in self.slide.columns[::by] if (n - now) * by > 0), None)
