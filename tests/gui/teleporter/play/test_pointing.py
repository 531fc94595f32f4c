import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from gui.teleporter.board.feedback import Mark
from tests.driver.board import WIN
from tests.driver.events import pixels

FARM = """
conflicts = [{ between = ["Wolf", "Goat"], unless = "Shepherd" }]
links = [["Fold", "Barn"], ["Barn", "Loft"], { between = ["Fold", "Loft"], bans = ["Heavy"] }]
carrier = "Porter"
[[camps]]
name = "Fold"
items = [
  { name = "Wolf", attribute = "Wolf", destination = "Loft" },
  { name = "Goat", attribute = "Goat" },
  { name = "Shepherd", attribute = "Shepherd" },
  { name = "Anvil", attribute = "Heavy" },
]
[[camps]]
name = "Barn"
bans = ["Goat"]
items = [{ name = "Jack", attribute = "Porter" }, { name = "Hay", attribute = "Neutral" }]
[[camps]]
name = "Loft"
items = [{ name = "Jill", attribute = "Porter" }]
"""


def lit(page):
    rules = page.play_panel.rules
    return [row.sentence for row in rules.rows if row.rule in rules.lit]


def places(page, mark):
    board = page.board
    camps = [camp.name for camp in board.camps if camp.mark is mark]
    return camps + [link for link, line in board.links.items() if line.mark is mark]


def test_pointing_at_a_card_shows_its_destination_its_foes_and_its_rules(user, page):
    plain = pixels(page.play_panel.rules)
    user.point_at("Squid")
    assert places(page, Mark.DESTINATION) == ["Gamma"]
    assert user.marked(Mark.FOE) == {"Ramen Noodles", "Sonic Screwdriver"}
    assert lit(page) == ["Toxic can't be with Helpful", "Toxic can't be with Edible"]
    assert (pixels(page.play_panel.rules) != plain).any()
    QTest.mouseMove(page.board.viewport(), QPoint(2, 2))
    assert (pixels(page.play_panel.rules) == plain).all()
    user.drag_card(*WIN[0])
    assert (pixels(page.play_panel.rules) == plain).all()


def test_pointing_shows_guards_and_bans_and_pointing_at_a_rule_its_cards(user, page):
    user.paste(FARM)
    user.point_at("Goat")
    assert (user.marked(Mark.FOE), user.marked(Mark.GUARD), places(page, Mark.FOE)) == (
        {"Wolf"},
        {"Shepherd"},
        ["Barn"],
    )
    rules = page.play_panel.rules
    QTest.mouseMove(rules, rules.rows[1].rect.center().toPoint())
    assert (user.marked(Mark.FOE), places(page, Mark.FOE)) == ({"Anvil"}, [(0, 2)])


@pytest.mark.parametrize(
    ("swap", "reason", "rule", "place"),
    [
        (("Shepherd", "Jack"), "Wolf can't be with Goat at Fold unless Shepherd is there", "Wolf can't be with", []),
        (("Goat", "Jack"), "Goat is not allowed at Barn", "Goat can't enter Barn", ["Barn"]),
        (("Anvil", "Jill"), "Anvil (Heavy) can't cross between Fold and Loft", "Heavy can't cross", [(0, 2)]),
        (("Wolf", "Hay"), "Every swap must move Porter", "Every swap must move Porter", []),
    ],
    ids=["guard", "camp ban", "link ban", "carrier"],
)
def test_each_kind_of_rule_refuses_with_its_reason_and_lights_up(user, page, swap, reason, rule, place):
    user.paste(FARM)
    user.drag_card(*swap)
    assert (page.caption.text(), places(page, Mark.CLASH), user.swaps_listed()) == (reason, place, [])
    assert [sentence.startswith(rule) for sentence in lit(page)] == [True]
