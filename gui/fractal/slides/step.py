"""One iteration at any moment of its four stages: cut, turn, replace, join."""

import math
from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtCore import QEasingCurve, QPointF, QRectF
from PySide6.QtGui import QPainter

from core.errors import InputError
from core.fractal import Fractal
from core.fractal.rules.stepping import block_side
from core.fractal.view.explaining import LARGEST_WATCHED_SIDE, Origin, replacements, watchable_steps
from core.numbers import shorten
from gui.fractal.exploration import Exploration
from gui.fractal.pattern_view import cell_under, draw_cells
from gui.fractal.slides.slide import BESIDE, GRID, Slide, SlideStyle, write, write_paragraph
from gui.kit.text import CENTRE
from gui.kit.widgets import draw_box

STAGES = ("Start", "Cut", "Turn", "Replace", "Join")
STAGE_MS = (0, 700, 2000, 1800, 700)  # how long it takes to move into each
REST_MS = 1500  # on each, when it plays
# Its nine blocks are few enough to follow, and enough to be turned in different ways.
_PLAINEST_STEP = 2
_STAGE_HEIGHT = 84
_ease = QEasingCurve(QEasingCurve.Type.InOutCubic).valueForProgress
_replacements = lru_cache(maxsize=2)(replacements)


@dataclass(frozen=True)
class StepSlide(Slide):
    """From its iteration to the next."""

    followed: int = 0  # the block whose rule is shown, in reading order
    time: float = 0  # each of STAGES is reached at a whole number
    note: str = ""

    @staticmethod
    def of(state: Exploration) -> "StepSlide":
        fractal, n, note = state.fractal, state.iteration, ""
        if not (steps := watchable_steps(fractal)):
            raise InputError(f"A step is shown from a grid of side {LARGEST_WATCHED_SIDE} or less that has its rules.")
        if n not in steps:
            n = steps[min(_PLAINEST_STEP, len(steps) - 1)]
            note = _why_earlier(fractal, state.iteration)
        origins = _replacements(fractal, n + 1)
        if state.followed and state.followed[0] == n:
            followed = state.followed[1]
        else:
            followed = max(range(len(origins)), key=lambda k: origins[k].match.orientation)
        return StepSlide(fractal, n, SlideStyle.of(state), followed, note=note)

    @property
    def origins(self) -> list[Origin]:
        return _replacements(self.fractal, self.iteration + 1)

    @property
    def across(self) -> int:
        return self.origins[-1].column + 1

    @property
    def stage(self) -> int:
        """The one that is reached, or being moved into."""
        return math.ceil(self.time)

    @property
    def title(self) -> str:
        return f"From iteration {self.iteration} to {self.iteration + 1}"

    def captions(self) -> list[str]:
        before, after = self.fractal.side(self.iteration), self.fractal.side(self.iteration + 1)
        side = block_side(before)
        return [
            f"{before}×{before} cells become {after}×{after}.",
            f"The side, {before}, is {'even' if side == 2 else 'odd'}, so the blocks are {side}×{side}.",
            "Each block is mirrored and turned until it matches a rule.",
            f"Each becomes its rule's {side + 1}×{side + 1} output, which is never turned.",
            f"The outputs stay where their blocks were. The side is now {after}.",
        ]

    def words(self) -> str:
        return f"{self.title}. {STAGES[self.stage]}: {self.captions()[self.stage]} {self.note}".strip()

    def block_rect(self, origin: Origin) -> QRectF:
        gap = (_ease(self._done(1)) - _ease(self._done(4))) * GRID.width() * 0.2 / max(self.across, 2)
        size = (GRID.width() - gap * (self.across + 1)) / self.across
        corner = GRID.topLeft() + QPointF(origin.column, origin.row) * (size + gap) + QPointF(gap, gap)
        return QRectF(corner.x(), corner.y(), size, size)

    def block_at(self, point: QPointF) -> int | None:
        at = cell_under(GRID, self.across, point)
        return at and at[1] * self.across + at[0]

    def stage_rect(self, stage: int) -> QRectF:
        return QRectF(BESIDE.left(), BESIDE.top() + 124 + (stage - 1) * _STAGE_HEIGHT, BESIDE.width(), _STAGE_HEIGHT)

    def draw(self, painter: QPainter) -> None:
        look = self.style.look
        self._draw_grid(painter)
        write(
            painter, QRectF(BESIDE.left(), BESIDE.top() - 6, BESIDE.width(), 52), self.title, 40, look.text, bold=True
        )
        captions = self.captions()
        under_title = QRectF(BESIDE.left(), BESIDE.top() + 50, BESIDE.width(), 66)
        write_paragraph(painter, under_title, self.note or captions[0], 23, look.gold if self.note else look.muted)
        for stage in range(1, len(STAGES)):
            self._draw_stage(painter, stage, captions[stage])
        self._draw_rule(painter, QRectF(BESIDE.left(), BESIDE.bottom() - 168, BESIDE.width(), 168))

    def _done(self, stage: int) -> float:
        return _clamped(self.time - stage + 1)

    def _draw_grid(self, painter: QPainter) -> None:
        for place, origin in enumerate(self.origins):
            # Neighbours share their frames, so that no seam shows before the cut.
            area = self.block_rect(origin).adjusted(-1, -1, 1, 1)
            painter.save()
            painter.translate(area.center())
            self._draw_block(painter, area.translated(-area.center()), origin, place)
            painter.restore()
        if 0.5 < self.time < 3.5:
            ring = self.block_rect(self.origins[self.followed]).adjusted(-6, -6, 6, 6)
            draw_box(painter, ring, 8, None, self.style.look.accent, 5)

    def _draw_block(self, painter: QPainter, area: QRectF, origin: Origin, place: int) -> None:
        # Blocks are replaced one after another, as a solver would take them.
        replaced = _ease(_clamped((self._done(3) * (len(self.origins) + 2) - place) / 3))
        shrink = 1 - 0.9 * (1 - abs(1 - 2 * replaced))
        painter.scale(shrink, shrink)
        if replaced >= 0.5:
            draw_cells(painter, area, origin.match.rule.output, self.style.inks)
            return
        # Mirroring comes first, and then come the quarter turns, one by one.
        mirrored, turns = divmod(origin.match.orientation, 4)
        moves = self._done(2) * 4
        flipped = _ease(_clamped(moves)) * mirrored
        whole, part = divmod(max(0, min(moves - mirrored, turns)), 1)
        # A turning square needs more room than it has.
        tuck = 1 - 0.25 * (1 - abs(1 - 2 * _ease(part)))
        painter.rotate(90 * (whole + _ease(part)))
        painter.scale(tuck * (1 - 2 * flipped), tuck)
        draw_cells(painter, area, origin.block, self.style.inks)

    def _draw_stage(self, painter: QPainter, stage: int, caption: str) -> None:
        look, rect, now = self.style.look, self.stage_rect(stage), stage == self.stage
        if now:
            draw_box(painter, rect.adjusted(0, 2, 0, -2), 14, look.tint)
        disc = QRectF(rect.left() + 14, rect.center().y() - 20, 40, 40)
        draw_box(painter, disc, 20, look.accent if now else look.hover)
        write(painter, disc, str(stage), 22, look.on_accent if now else look.muted, CENTRE, bold=True)
        name = QRectF(disc.right() + 12, rect.top(), 104, rect.height())
        write(painter, name, STAGES[stage], 26, look.accent if now else look.text, bold=True)
        words = QRectF(name.right() + 16, rect.top() + 12, rect.right() - name.right() - 20, rect.height() - 22)
        write_paragraph(painter, words, caption, 22, look.text if now else look.muted)

    def _draw_rule(self, painter: QPainter, card: QRectF) -> None:
        look, origin = self.style.look, self.origins[self.followed]
        draw_box(painter, card, 14, look.raised)
        shown = (origin.block, "→"), (origin.match.rule.block, "⇒"), (origin.match.rule.output, "")
        for k, (pattern, arrow) in enumerate(shown):
            area = QRectF(card.center().x() + (k - 1) * 164 - 48, card.top() + 18, 96, 96)
            draw_cells(painter, area, pattern, self.style.inks)
            write(painter, QRectF(area.right(), area.top(), 68, 96), arrow, 30, look.muted, CENTRE)
        line = QRectF(card.left() + 12, card.bottom() - 48, card.width() - 24, 40)
        write(painter, line, str(origin.match).capitalize(), 23, look.text, CENTRE)


def _why_earlier(fractal: Fractal, iteration: int) -> str:
    if fractal.side(iteration) <= LARGEST_WATCHED_SIDE:
        return f"A rule is missing for the step from iteration {iteration}, so this is an earlier one."
    side = shorten(fractal.side(iteration), 9)
    return f"Iteration {iteration:,} is {side} cells wide, too many to watch. Every step works like this one."


def _clamped(share: float) -> float:
    return max(0, min(share, 1))
