import random

import pytest
from PySide6.QtCore import QPoint, QSizeF

from core.fractal import Fractal, parse_rulebook
from gui.fractal.pattern_view import cell_inks
from gui.fractal.slides.slide import HEIGHT, SlideStyle, fitted
from gui.fractal.slides.tally import TallySlide
from gui.kit.theme import LIGHT
from tests.driver.events import click
from tests.samples import rulebook_path
from tests.twins import fractal as twin


@pytest.fixture
def view(user):
    user.drop(rulebook_path("random-1"))
    user.tab(user.fractal.tabs, "Growth")
    user.press("See the whole tally")
    return user.fractal.lesson.tally


def test_the_keys_go_from_part_1_to_part_2(user, view):
    assert "Tallies at 0, 3, 6, 9, 12, 15, 18. S: 1 0 0 0 0 0 0; A: 0 2 12 112" in view.accessibleDescription()
    assert "122 cells on" in view.accessibleDescription()
    user.keys(*["Space"] * 6)
    assert "Iteration 18 has 531,441 blocks, and 2,007,113 cells on." in view.accessibleDescription()
    assert user.fractal.exploration.iteration == 18


def test_a_row_tells_how_its_number_comes_from_the_column_before(user, view):
    click(view, fitted(QSizeF(view.size())).map(view.slide.column_rects()[0][2].topLeft()).toPoint() + QPoint(9, 9))
    user.keys("Down", "Down")
    assert view.slide.footnote() == "From the tallies at 3:  A at 6 = A + B + 2C + 3D = 1×2 + 1×2 + 2×1 + 3×2 = 12"


@pytest.mark.parametrize("seed", range(14))
def test_the_products_add_up_to_the_count_and_fit_the_slide_whatever_the_start(qapp, seed):
    rng = random.Random(seed)
    text = twin.random_rulebook(seed, kept=rng.choice([1, 1, 0.95]))
    start = twin.random_square(rng, (2, 3, 4, 6, 9, 12, 15)[seed % 7])
    fractal = Fractal(parse_rulebook(text), start)
    for n, grid in list(enumerate(twin.grids(text, start, 5)))[fractal.first_odd :]:
        slide = TallySlide(fractal, n, SlideStyle(LIGHT, cell_inks("Grey")), pointed=0)
        assert sum(int(slide.product(row)[1].replace(",", "")) for row in slide.rows) == "".join(grid).count("#")
        assert slide.column_rects()[0][-1].bottom() < HEIGHT - 58
        assert not slide.image(320).isNull()


def test_a_remote_goes_on_while_a_button_has_the_focus(user, view):
    user.keys("Tab", "PgDown")
    assert (view.slide.iteration, view.hasFocus()) == (6, True)
