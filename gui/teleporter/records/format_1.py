"""Reading the games and results of format 1. Nothing here may change: the keys are hashes of this very text."""

import hashlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import lru_cache

import msgspec
import tomli_w

from core.document import Document
from core.errors import InputError
from core.kinds import PUZZLE
from core.teleporter import Puzzle
from core.teleporter.model.file.reading import parse_design
from core.teleporter.model.game import Game
from core.teleporter.model.puzzle import Item, Swap
from gui.services.recovery import Recovery
from gui.services.settings import Settings

_GROUPS = ("best", "unfinished")


class _Draft(msgspec.Struct):
    text: str


class _Game(msgspec.Struct):
    puzzle: str
    swaps: list[tuple[str, str]]
    helped: bool


def has_records(settings: Settings) -> bool:
    return any(map(settings.keys_under, _GROUPS))


def take_records(settings: Settings, puzzle: Puzzle) -> tuple[int | None, Game | None]:
    """The best result and the unfinished game, which are removed from the settings."""
    if puzzle.rules != puzzle.conflicts or any(rule.unless for rule in puzzle.conflicts):
        return None, None
    best_key, game_key = (f"{group}/{_key(puzzle)}" for group in _GROUPS)
    best, game = settings.get(best_key, None, int), None
    if kept := settings.get(game_key, None, tuple[list[Swap], bool]):
        with suppress(InputError, IndexError):
            game = Game(puzzle).after(kept[0], helped=kept[1])
    for key, found in ((best_key, best), (game_key, kept)):
        if found:
            settings.set(key, None)
    return best, game


def recover_game(recovery: Recovery, puzzles: Document[Puzzle], note: Callable[[Game], None]) -> None:
    """Format 1 kept the game being played as a draft. It becomes a record, and its puzzle the open one."""

    def take_up(draft: str) -> None:
        game = _read_game(draft)
        note(game)
        puzzles.open(game.puzzle, game.puzzle.title, made=True)
        for name in (PUZZLE.name, "game"):
            recovery.update_soon(name)

    recovery.keep("game", lambda: "", take_up)


def _read_game(draft: str) -> Game:
    try:
        stored = msgspec.json.decode(msgspec.json.decode(draft, type=_Draft).text, type=_Game)
    except (msgspec.DecodeError, RecursionError) as error:
        raise InputError(f"The saved game is damaged: {error}.") from None
    return Game(parse_design(stored.puzzle)).after_named(stored.swaps, helped=stored.helped)


@lru_cache(maxsize=128)
def _key(puzzle: Puzzle) -> str:
    def pairs(key: str, entries: Iterable[Iterable[str]]) -> str:
        return _array(key, (f"[{', '.join(map(_quoted, entry))}]" for entry in entries))

    def inline(item: Item) -> str:
        home = "" if item.destination is None else f", destination = {_quoted(puzzle.camps[item.destination])}"
        return f"{{ name = {_quoted(item.name)}, attribute = {_quoted(item.attribute)}{home} }}"

    lines = ['title = ""', pairs("conflicts", (rule.attributes for rule in puzzle.conflicts))]
    if puzzle.links is not None:
        lines.append(pairs("links", ([puzzle.camps[camp] for camp in link] for link in puzzle.links)))
    for camp, name in enumerate(puzzle.camps):
        items = (inline(item) for item in puzzle.items if item.origin == camp)
        lines += ["", "[[camps]]", f"name = {_quoted(name)}", _array("items", items)]
    return hashlib.sha256(("\n".join(lines) + "\n").encode()).hexdigest()[:20]


def _array(key: str, entries: Iterable[str]) -> str:
    body = "".join(f"  {entry},\n" for entry in entries)
    return f"{key} = [\n{body}]" if body else f"{key} = []"


def _quoted(text: str) -> str:
    return tomli_w.dumps({"_": text}).removeprefix("_ = ").rstrip("\n")
