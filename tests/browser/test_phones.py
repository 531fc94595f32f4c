"""The first screen of a phone, and fingers."""

from dataclasses import replace
from itertools import combinations

import pytest
from playwright.sync_api import expect

from core.teleporter import solve
from core.teleporter.model.game import Game
from core.teleporter.model.puzzle import Item, Puzzle
from core.teleporter.model.swaps import swapped
from core.teleporter.search.solution import Solution
from resources.levels import BUNDLED, level_named
from tests.browser.visitor import LAPTOP, PHONE, SIDEWAYS
from tests.samples import puzzle_of

PUZZLE = puzzle_of("three-camps")
STEPS = solve(PUZZLE).steps
STATES = Game(PUZZLE, STEPS).states
UNKNOWN = Solution("gave_up")
LARGEST = Puzzle(
    "Largest",
    tuple(f"Camp {k}" for k in range(16)),
    tuple(Item(f"Item {k}", "Neutral", k // 4, (k // 4 + 1) % 16) for k in range(64)),
)
BOTH_WAYS = pytest.mark.parametrize("device", [PHONE, SIDEWAYS], ids=["upright", "sideways"])

# What is wrong with the screen, in words.
FAULTS = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const isSeen = (part) => {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    const onTop = part.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
    return onTop && left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
  };
  const isCut = (part) => part.scrollWidth > part.clientWidth + 1 || part.scrollHeight > part.clientHeight + 1;
  const [cards, names, rules] = [all("#board button"), all(".card .name"), all("#rules .sentence")];
  const boxes = cards.map((card) => card.getBoundingClientRect());
  const scale = boxes[0].width / cards[0].offsetWidth;
  const reached = (first) => {
    const found = new Set([first]);
    for (const card of found) {
      for (const key of ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"]) found.add(steps.get(card)[key]);
    }
    return found.size;
  };
  const steps = new Map(cards.map((card) => [card, {}]));
  const faults = {
    "a card is out of sight": !cards.every(isSeen),
    "a card is small": boxes.some((box) => Math.min(box.width, box.height) < 32),
    "a name is small": names.some((name) => parseFloat(getComputedStyle(name).fontSize) * scale < 10),
    "it scrolls": [document.documentElement, ...all("#stage")].some(isCut),
    "a name is cut off": names.some(isCut),
    "two names read alike": new Set(names.map((name) => name.textContent)).size < names.length,
    "the goal, the status or Undo is out of sight": !all("#description, [role=status], #undo").every(isSeen),
    "the rules are not counted":
      rules.length && !(isSeen(unfold) && unfold.textContent.startsWith(`${rules.length} rule`)),
    "rules are cut off, and cannot be opened": unfold.disabled && !rules.every(isSeen),
  };
  for (const card of cards) {
    for (const key of ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"]) {
      card.focus();
      card.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      steps.get(card)[key] = document.activeElement;
    }
  }
  faults["the arrow keys miss a card"] = cards.some((card) => reached(card) < cards.length);
  return Object.keys(faults).filter((fault) => faults[fault]);
}"""
FAULTS_OF_ALL = f"""async (count) => {{
  const found = [];
  for (let number = 1; number <= count; number++) {{
    await new Promise((done) => (addEventListener("hashchange", done, {{ once: true }}), (location.hash = number)));
    found.push([document.title, ({FAULTS})()]);
  }}
  return found;
}}"""


@pytest.mark.parametrize("font", ["system-ui", "DejaVu Sans, system-ui"], ids=["this machine's font", "a wide font"])
def test_every_level_holds_on_the_first_screen(visit, font):
    visitor = visit(BUNDLED, device=PHONE)
    visitor.page.add_style_tag(content=f"body {{ font-family: {font}; }}")
    assert visitor.path.stat().st_size < 1_500_000
    for device in (PHONE, SIDEWAYS, LAPTOP):
        visitor.page.set_viewport_size(device["viewport"])
        found = visitor.page.evaluate(FAULTS_OF_ALL, len(BUNDLED.levels))
        assert found == [[level.title, []] for level in BUNDLED.levels], device


def test_long_names_are_cut_so_that_they_still_differ(visit):
    start, end = "The most honourable and learned keeper of the ", " that lies beyond the seven seas and the hills"
    names = [f"{start}north gate", f"{start}south gate", f"{start}key{end} 1", f"{start}key{end} 2", "x" * 90, "x" * 91]
    items = tuple(replace(item, name=name) for item, name in zip(PUZZLE.items, names, strict=True))
    page = visit(replace(PUZZLE, items=items), device=PHONE).page
    assert set(page.evaluate(FAULTS)) <= {"a name is small"}
    assert ["north" in name for name in page.locator(".card .name").all_inner_texts()] == [True] + [False] * 5


@BOTH_WAYS
def test_the_board_stays_where_it_is_through_hints_rules_and_a_win(visit, device):
    puzzle = replace(level_named("the-butler-did-it").puzzle, closing="A long goodbye. " * 30)
    visitor = visit(puzzle, device=device, with_hints=True)

    def places():
        return sorted((round(box["x"]), round(box["y"]), round(box["width"])) for box in visitor.card_boxes)

    before = places()
    for button in ("Hint", "Hint", "More", "More"):
        visitor.button(button).tap()
        assert places() == before
    assert visitor.swap_quickly(solve(puzzle).steps)[-1].endswith("goodbye.")
    assert places() == before


def test_rules_that_do_not_fit_open_over_the_board(visit):
    puzzle = level_named("the-butler-did-it").puzzle
    visitor = visit(puzzle, device=PHONE | {"viewport": {"width": 360, "height": 560}})
    visitor.button("4 rules").tap()
    for rule in puzzle.rules:
        sentence = visitor.page.get_by_text(rule.sentence(puzzle.camps))
        expect(sentence).to_be_in_viewport(ratio=1)
        assert sentence.bounding_box()["height"] > 10


def test_a_finger_taps_and_drags_and_a_tap_may_slip(visit):
    visitor = visit(PUZZLE, device=PHONE)
    for swap, slip in zip(STEPS, (0, 9, 30), strict=False):
        for x, y in map(visitor.middle, swap):
            visitor.touch((x - slip / 2, y), *([(x + slip / 2, y)] if slip else []))
    assert visitor.state == STATES[3]
    visitor.touch(visitor.middle(STEPS[3][0]), (2, 500))
    assert visitor.status == "Nothing was swapped: drop a card on another card."
    visitor.touch(*map(visitor.middle, STEPS[3]))
    assert visitor.status.startswith("Solved in 4 swaps")
    visitor.button("Undo").tap()
    expect(visitor.page.locator("#count")).to_have_text("3 swaps")


@BOTH_WAYS
def test_the_largest_puzzle_scrolls_with_cards_that_a_finger_can_hit(visit, device):
    visitor = visit(LARGEST, device=device, known=UNKNOWN)
    stage, boxes = visitor.page.locator("#stage").bounding_box(), visitor.card_boxes
    assert all(
        min(box["width"], box["height"]) >= 32 and 0 <= box["x"] < box["right"] <= stage["width"] for box in boxes
    )
    assert min(box["bottom"] for box in boxes) < stage["y"] + stage["height"] < max(box["y"] for box in boxes)


def in_sight(visitor):
    """The cards that are well clear of the edges at which a drag scrolls."""
    stage = visitor.page.locator("#stage").bounding_box()
    top, bottom = stage["y"] + 50, stage["y"] + stage["height"] - 50
    return {k: box for k, box in enumerate(visitor.card_boxes) if top < box["y"] + box["height"] / 2 < bottom}


def test_on_a_board_that_scrolls_a_drag_up_or_down_swaps(visit):
    visitor = visit(LARGEST, device=PHONE, known=UNKNOWN)
    seen = in_sight(visitor)
    swap = next((a, b) for a, b in combinations(seen, 2) if seen[a]["x"] == seen[b]["x"] and a // 4 != b // 4)
    for state in (swapped(LARGEST.start, swap), LARGEST.start):
        visitor.touch(*map(visitor.middle, swap))
        assert visitor.state == state


def test_a_pick_survives_scrolling_and_undo_stays_in_sight(visit):
    visitor = visit(LARGEST, device=PHONE, known=UNKNOWN)
    picked, *_, swiped = in_sight(visitor)
    visitor.touch(visitor.middle(picked))
    x, y = visitor.middle(swiped)
    visitor.touch(*((x, y - up) for up in range(0, 200, 40)))
    visitor.page.wait_for_function("stage.scrollTop > 100")
    expect(visitor.card(picked)).to_have_attribute("aria-pressed", "true")
    visitor.card(63).tap()
    assert visitor.state == swapped(LARGEST.start, (picked, 63))
    expect(visitor.button("Undo")).to_be_in_viewport(ratio=1)


def test_a_card_held_at_the_edge_scrolls_the_board(visit):
    visitor = visit(LARGEST, device=PHONE, known=UNKNOWN)
    stage = visitor.page.locator("#stage").bounding_box()
    visitor.touch(visitor.middle(min(in_sight(visitor))), (2, stage["y"] + stage["height"] - 2), lift=False)
    visitor.page.wait_for_function("stage.scrollTop > 40")
    visitor.lift()
    assert visitor.state == LARGEST.start
