import pytest
from PySide6.QtCore import QSize

from gui.kit.styling import text_scale
from gui.shell import window
from tests.driver.events import dialog, until, wait


def text_sizes(user):
    until(user.window.updatesEnabled)  # its parts are restyled one by one
    page = user.fractal
    parts = user.window.menuBar(), page.picker, page.timeline.box.lineEdit(), page.inspector.cell
    return {part.font().pixelSize() for part in parts}


@pytest.mark.parametrize(("screen", "least"), [((1366, 768), 18), ((1920, 1080), 24)])
def test_f11_enlarges_the_text_of_both_pages_and_back(user, monkeypatch, screen, least):
    # The off-screen platform's own screen is smaller than the window.
    def on_projector(size, *, full_screen):
        return text_scale(QSize(*screen) if full_screen else size, full_screen=full_screen)

    monkeypatch.setattr(window, "text_scale", on_projector)
    user.keys("F11")
    assert (user.window.isFullScreen(), text_sizes(user)) == (True, {least})
    for keys in ("Alt+1", "Alt+2", "Alt+3", "Ctrl+T", "Ctrl+L", "Ctrl+2"):
        user.keys(keys)
        assert user.window.minimumSizeHint().height() <= screen[1], keys
    assert user.teleporter.play_panel.font().pixelSize() == least
    user.keys("Ctrl+4")
    assert user.teleporter.designer.panel_frame.font().pixelSize() == least
    assert user.window.minimumSizeHint().boundedTo(QSize(*screen)) == user.window.minimumSizeHint()
    user.keys("F11", "Ctrl+1")
    assert (user.window.isFullScreen(), text_sizes(user)) == (False, {13})


def test_text_grows_in_a_large_window_but_not_in_its_dialogs(launch):
    user = launch(2560, 1400)
    assert text_sizes(user) == {20}
    user.keys("Ctrl+G")
    assert dialog().focusWidget().font().pixelSize() == 13
    dialog().close()
    user.window.resize(1093, 550)
    wait()
    assert (text_sizes(user), user.window.size()) == ({13}, QSize(1093, 550))


def test_the_next_launch_is_not_in_full_screen(user, launch):
    user.keys("F11")
    user.window.close()
    assert not launch(0).window.isFullScreen()


def test_messages_grow_alike_on_both_pages(launch):
    user, sizes = launch(2560, 1400), []
    for keys in ("Ctrl+1", "Ctrl+2"):
        user.keys(keys)
        until(user.window.updatesEnabled)
        banner = user.window.current.banner
        banner.complain("Something to say.")
        user.keys("Shift")
        sizes.append(banner.message.font().pixelSize())
    assert sizes[0] == sizes[1] > 13
