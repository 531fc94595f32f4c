"""Someone who plays an exported page, and knows only what it shows."""

from functools import cached_property

from core.teleporter import Puzzle
from core.teleporter.exports.formats import export

QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
PHONE = {"viewport": {"width": 390, "height": 720}, "has_touch": True, "is_mobile": True}
SIDEWAYS = PHONE | {"viewport": {"width": 844, "height": 340}}
LAPTOP = {"viewport": {"width": 1440, "height": 900}}

# Each card's camp, by where the two are on the screen.
_SEEN_STATE = """() => {
  const camps = [...document.querySelectorAll(".camp")].map((camp) => camp.getBoundingClientRect());
  const inside = (a, b) => b.left <= a.left && a.right <= b.right && b.top <= a.top && a.bottom <= b.bottom;
  const cards = [...document.querySelectorAll("#board button")].map((card) => card.getBoundingClientRect());
  return cards.map((card) => camps.findIndex((camp) => inside(card, camp)));
}"""

# Clicks without a pointer, which is a hundred times as quick.
_CLICK_PAIRS = """(pairs) => pairs.map((pair) => {
  for (const item of pair) document.querySelectorAll("#board button")[item].click();
  return document.querySelector("[role=status]").textContent;
})"""


class Visitor:
    def __init__(
        self, browser, path, shared, device=LAPTOP, *, with_solution=False, with_hints=False, known=None, **options
    ):
        self.path, self.troubles = path, []
        self.page = page = browser.new_context(
            offline=True, **{"reduced_motion": "reduce"} | device | options
        ).new_page()
        page.on("pageerror", self.troubles.append)
        page.on("dialog", self.troubles.append)
        page.on("request", lambda request: request.url == path.as_uri() or self.troubles.append(request.url))
        self.open(shared, with_solution, known, with_hints)

    def open(self, shared, with_solution=False, known=None, with_hints=False):
        """A puzzle or a collection, in the same tab, which is much quicker than starting another."""
        if isinstance(shared, Puzzle):
            self.puzzle = shared
        made = export(shared, ".html", with_solution, known, with_hints=with_hints)
        self.path.write_text(made.text, "utf-8")
        self.page.goto(self.path.as_uri())

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def card(self, item):
        return self.button(self.puzzle.items[item].name)

    def middle(self, item):
        box = self.card(item).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def swap(self, *swaps):
        for swap in swaps:
            for item in swap:
                self.page.mouse.click(*self.middle(item))

    def swap_quickly(self, swaps):
        """Gives the status after each."""
        return self.page.evaluate(_CLICK_PAIRS, list(map(list, swaps)))

    def touch(self, first, *way, lift=True):
        """One finger goes down, moves through the points and, unless told otherwise, is lifted."""
        for k, (x, y) in enumerate((first, *way)):
            self._send_touch("touchMove" if k else "touchStart", [{"x": x, "y": y}])
        if lift:
            self.lift()

    def lift(self):
        self._send_touch("touchEnd", [])
        self.page.evaluate("new Promise(requestAnimationFrame)")

    def _send_touch(self, kind, points):
        self._screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    @cached_property
    def _screen(self):
        return self.page.context.new_cdp_session(self.page)

    @property
    def card_boxes(self):
        return self.page.locator("#board button").evaluate_all(
            "(cards) => cards.map((card) => card.getBoundingClientRect().toJSON())"
        )

    @property
    def status(self):
        return self.page.get_by_role("status").text_content()

    @property
    def state(self):
        return tuple(self.page.evaluate(_SEEN_STATE))

    @property
    def score(self):
        return " ".join(self.page.locator("#score").text_content().split())
