import random
from dataclasses import replace

import pytest

from core.teleporter import parse_puzzle
from core.teleporter.design.generating import Request, deals, generate, merits, search_deals
from core.teleporter.design.generating.merits import Merits
from core.teleporter.model.faults import start_faults
from core.teleporter.model.file.writing import write_puzzle
from tests.core.teleporter.design.generating.test_dealing import true_measures
from tests.samples import ROOT, puzzle_of
from tests.twins.reasons import ideas
from tests.twins.teleporter import Oracle, random_puzzle, with_random_rules


def true_merits(puzzle):
    def is_the_same_with(rules):
        changed = replace(puzzle, rules=rules)
        return not start_faults(changed) and true_measures(changed)[:2] == figures

    figures, idle_rules, idle_guards = true_measures(puzzle)[:2], 0, 0
    for k, rule in enumerate(puzzle.rules):
        others = puzzle.rules[:k] + puzzle.rules[k + 1 :]
        if is_the_same_with(others):
            idle_rules += 1
        elif rule.guard:
            idle_guards += is_the_same_with((*others, replace(rule, unless=None)))
    oracle = Oracle(write_puzzle(puzzle))
    errands_of_the_carrier = {
        idea for idea in ideas(oracle) if (idea[0], oracle.items[idea[1][0]]["attribute"]) == ("errand", oracle.carrier)
    }
    return idle_rules, idle_guards, bool(ideas(oracle) - errands_of_the_carrier)


@pytest.mark.parametrize("seed", range(8))
def test_merits_are_true_and_put_the_deals_in_order(seed, monkeypatch):
    monkeypatch.setattr(deals, "MOST_WAITING", 7)
    rng = random.Random(seed)
    text = random_puzzle(seed, rng.choice([(3, 2, 1), (3, 3, 1), (2, 2, 2)]), "line", 0.2, rng.choice([0, 0.3]))
    *_, offer = search_deals(Request(parse_puzzle(with_random_rules(text, seed)), seed=seed))
    truths = [true_merits(deal.puzzle) for deal in offer.deals]
    assert [deal.merits for deal in offer.deals] == truths
    order = [
        (rules + guards, not crux, -deal.moves) for (rules, guards, crux), deal in zip(truths, offer.deals, strict=True)
    ]
    assert order == sorted(order)


def test_a_deal_without_a_flaw_is_preferred_to_the_first_that_fits():
    asked = Request(
        parse_puzzle((ROOT / "resources/puzzles/finale/dragons.toml").read_text("utf-8")), 4, max_plans=2, seed=1
    )
    first, preferred = (generate(asked, first_fit=hasty).deals[0] for hasty in (True, False))
    assert (true_merits(first.puzzle), true_merits(preferred.puzzle)) == ((1, 1, True), (0, 0, True))
    assert generate(asked).deals[0] == preferred


def test_the_first_offer_does_not_wait_for_its_merits():
    (deal,) = next(search_deals(Request(puzzle_of("manor")))).deals
    assert (deal.fits, deal.merits) == (True, None)


def test_merits_out_of_reach_are_not_guessed(monkeypatch):
    monkeypatch.setattr(merits, "_MOST_STEPS", 40)
    (deal,) = generate(Request(puzzle_of("manor"), 10)).deals
    assert (deal.fits, deal.merits) == (True, None)


@pytest.mark.parametrize(
    ("name", "found", "words"),
    [
        ("manor", Merits(0, 0, True), "every rule matters, has a crux"),
        ("guard", Merits(0, 0, False), "every rule and guard matters, no crux"),
        ("guard", Merits(2, 1, True), "2 idle rules and 1 idle guard, has a crux"),
    ],
)
def test_merits_in_words(name, found, words):
    assert found.words(puzzle_of(name)) == words
