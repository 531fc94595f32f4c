import pytest

from tests.driver.events import dialog, wait
from tests.samples import rulebook_path

SMALLEST = 1093, 550


def test_an_opened_rulebook_starts_at_iteration_5(user):
    user.drop(rulebook_path("random-1"))
    assert (user.fractal.timeline.box.value(), user.message) == (5, "")


def test_what_was_left_out_of_a_rulebook_is_told(user):
    user.paste(rulebook_path("example").read_text() + rulebook_path("random-1").read_text())
    (note,) = user.fractal.document.value.notes
    assert user.message == note


def test_every_panel_fits_the_smallest_window_under_a_banner(launch):
    user = launch(*SMALLEST)
    user.drop(rulebook_path("example"))
    user.keys("Ctrl+E")
    for name in ("Inspector", "Rules", "Growth", "Check"):
        user.tab(user.fractal.tabs, name)
        needed = user.window.minimumSizeHint()
        assert user.message
        assert (needed.width() <= SMALLEST[0], needed.height() <= SMALLEST[1]) == (True, True)


@pytest.mark.parametrize("size", [SMALLEST, (2560, 1440)])
def test_every_dialog_fits_its_window(launch, size):
    user = launch(*size)
    for keys in ("Ctrl+P", "Ctrl+N", "Ctrl+R", "Ctrl+G", "Ctrl+Shift+E"):
        user.keys(keys)
        assert (dialog().width() <= size[0], dialog().height() <= size[1]) == (True, True), keys
        dialog().close()
        wait()
