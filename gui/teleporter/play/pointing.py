"""What the board shows of the card or rule that is pointed at, and of a card that is held."""

from functools import lru_cache

from core.teleporter.model.puzzle import Puzzle, State, link_between
from core.teleporter.model.rules import Rule, fold
from core.teleporter.model.swaps import Objection, listed, objection_to, partners
from gui.teleporter.board.feedback import Feedback, Mark

_MOST_FOES_NAMED = 3


def about_card(puzzle: Puzzle, state: State, item: int) -> Feedback:
    """Where it goes, and what it can't be with."""
    name, home = puzzle.items[item].name, puzzle.items[item].destination
    attribute = fold(puzzle.items[item].attribute)
    rules = [rule for rule in puzzle.rules if attribute in map(fold, rule.attributes)]
    conflicts = [rule for rule in puzzle.conflicts if attribute in rule.pair]
    foes = _having(puzzle, {foe for rule in conflicts for foe in (rule.pair - {attribute} or rule.pair)})
    foes = [foe for foe in foes if foe != item]
    guards = _having(puzzle, {fold(rule.unless) for rule in conflicts if rule.unless})
    cards = dict.fromkeys(guards, Mark.GUARD) | dict.fromkeys(foes, Mark.FOE) | {item: Mark.POINTED}
    bans = _where_banned(rules, Mark.FOE)
    camps = ({} if home is None or home == state[item] else {home: Mark.DESTINATION}) | bans.camps
    words = (
        "may end anywhere" if home is None else "is home" if home == state[item] else f"goes to {puzzle.camps[home]}"
    )
    caption = f"{name} {words}."
    if foes:
        names = [puzzle.items[foe].name for foe in foes]
        whom = listed(names) if len(foes) <= _MOST_FOES_NAMED else f"{len(foes)} marked cards"
        guarded = " unless a guard is there" if all(rule.unless for rule in conflicts) else ""
        caption += f" It clashes with {whom}{guarded}."
    links = {link: Mark.POINTED for link in puzzle.linked if state[item] in link} | bans.links
    return Feedback(cards, camps, caption, "muted", links, frozenset(rules))


def about_rule(puzzle: Puzzle, rule: Rule) -> Feedback:
    _, foe, guard, camps = rule.pictogram
    mark = Mark.FOE if foe is not None or camps else Mark.PARTNER
    cards = dict.fromkeys(range(len(puzzle.items)), Mark.DIMMED)
    cards |= dict.fromkeys(_having(puzzle, set(map(fold, rule.attributes))), mark)
    cards |= dict.fromkeys(_having(puzzle, {fold(guard)}) if guard else (), Mark.GUARD)
    shown = Feedback(cards, caption=f"{rule.sentence(puzzle.camps)}.", rules=frozenset([rule]))
    return shown.over(_where_banned([rule], Mark.FOE))


def about_held(puzzle: Puzzle, state: State, held: int, over: int | None) -> Feedback:
    """What it may be swapped with, and what would come of swapping it with the card that it is `over`."""
    name, lifted = puzzle.items[held].name, _lifted(puzzle, state, held)
    if over is None or over == held:
        return lifted
    if objection := objection_to(puzzle, state, (held, over)):
        return refusal(objection).over(lifted)
    words, link = f"Swap {name} with {puzzle.items[over].name}", link_between(state[held], state[over])
    return Feedback({over: Mark.TARGET}, {}, words, "good", {link: Mark.TARGET}).over(lifted)


def refusal(objection: Objection) -> Feedback:
    rules = [objection.rule] if objection.rule else []
    said = Feedback(dict.fromkeys(objection.items, Mark.CLASH), {}, objection.reason, "bad", {}, frozenset(rules))
    return said.over(_where_banned(rules, Mark.CLASH))


@lru_cache(maxsize=1)
def _lifted(puzzle: Puzzle, state: State, held: int) -> Feedback:
    name, allowed, about = puzzle.items[held].name, partners(puzzle, state, held), about_card(puzzle, state, held)
    cards = dict.fromkeys(range(len(state)), Mark.DIMMED) | dict.fromkeys(allowed, Mark.PARTNER) | {held: Mark.HELD}
    links = {link_between(state[held], state[other]): Mark.PARTNER for other in allowed}
    words = f"Swap {name} with a marked card." if allowed else f"{name} cannot be swapped now. Point at a card for why."
    return Feedback(cards, about.camps, words, "muted", links, about.rules)


def _having(puzzle: Puzzle, attributes: set[str]) -> list[int]:
    return [k for k, item in enumerate(puzzle.items) if fold(item.attribute) in attributes]


def _where_banned(rules: list[Rule], mark: Mark) -> Feedback:
    camps = {rule.camps[0]: mark for rule in rules if len(rule.camps) == 1}
    return Feedback(camps=camps, links={link_between(*rule.camps): mark for rule in rules if len(rule.camps) == 2})
