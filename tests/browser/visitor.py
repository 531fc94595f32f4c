"""Someone who plays an exported page, and knows only what it shows."""

from core.teleporter.exports.formats import export

QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1440, "height": 900}}

# Each card's camp, by where the two are on the screen.
_SEEN_STATE = """() => {
  const camps = [...document.querySelectorAll(".camp")].map((camp) => camp.getBoundingClientRect());
  const inside = (a, b) => b.left <= a.left && a.right <= b.right && b.top <= a.top && a.bottom <= b.bottom;
  const cards = [...document.querySelectorAll("#board button")].map((card) => card.getBoundingClientRect());
  return cards.map((card) => camps.findIndex((camp) => inside(card, camp)));
}"""


class Visitor:
    def __init__(self, browser, path, puzzle, with_solution=False, known=None, device=LAPTOP, **options):
        self.path, self.troubles = path, []
        self.page = page = browser.new_context(
            offline=True, **{"reduced_motion": "reduce"} | device | options
        ).new_page()
        page.on("pageerror", self.troubles.append)
        page.on("dialog", self.troubles.append)
        page.on("request", lambda request: request.url == path.as_uri() or self.troubles.append(request.url))
        self.open(puzzle, with_solution, known)

    def open(self, puzzle, with_solution=False, known=None):
        """In the same tab, which is much quicker than starting another."""
        self.puzzle = puzzle
        self.path.write_text(export(puzzle, ".html", with_solution, known).text, "utf-8")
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

    @property
    def status(self):
        return self.page.get_by_role("status").text_content()

    @property
    def state(self):
        return tuple(self.page.evaluate(_SEEN_STATE))

    @property
    def score(self):
        return " ".join(self.page.locator("#score").text_content().split())
