"""What a player is told after a win."""

from typing import NamedTuple

from core.numbers import counted
from core.teleporter import Solution
from core.teleporter.collection.closing import closing_waits_for_par
from core.teleporter.model.game import Game
from core.teleporter.survey.analysis import swaps_needed
from gui.teleporter.play.mode import Play


class Award(NamedTuple):
    icon: str
    colour: str  # one of the theme's
    words: str
    confetti: int


class Ending(NamedTuple):
    headline: str
    award: Award
    lesson: str  # the idea that was found, or where par was lost
    has_slip: bool
    answer: str
    closing: str
    by_the_player: bool


def ending_of(play: Play) -> Ending:
    game, par, puzzle = play.game, play.advisor.par, play.game.puzzle
    earned = _is_par(game, par) and not game.helped
    lesson = play.review.words
    if earned and (idea := play.advisor.lesson):
        lesson = f"You found the idea. {idea.found}"
    answer, closing = " ".join(puzzle.answer.upper().split()), puzzle.closing
    if not earned and closing_waits_for_par(puzzle):
        answer, closing = "", _how_to_earn("get the answer" if answer else "read how the story ends", game, par)
    return Ending(
        f"Solved in {counted(len(game.swaps), 'swap')}",
        award_for(game, par),
        lesson,
        play.review.first_slip is not None,
        answer and f"The answer is {answer}",
        closing,
        not game.helped,
    )


def award_for(game: Game, par: Solution | None) -> Award:
    if par is None:
        words = ""
    elif par.settled:
        words = f"Par is {par.moves}."
    else:
        words = f"A shortest solution takes {swaps_needed(par)}."
    if game.helped:
        return Award("check-bold", "muted", f"{words} Solved with help, so no result is kept.".strip(), 0)
    if not _is_par(game, par):
        return Award("lightbulb-on-outline" if game.hinted else "check-bold", "good", words, 40)
    if game.hinted:
        return Award("star-outline", "gold", "Par, with hints. Play it unaided for the full star.", 40)
    return Award("star", "gold", "Par, unaided: perfect!", 110)


def _how_to_earn(reward: str, game: Game, par: Solution | None) -> str:
    if par is None:
        return ""
    if not par.settled:
        return f"It takes a win at par to {reward}, and par is not proven."
    return f"Make par yourself to {reward}." if game.helped else f"Make par to {reward}."


def _is_par(game: Game, par: Solution | None) -> bool:
    return par is not None and par.moves == len(game.swaps)
