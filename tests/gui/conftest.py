import threading

import psutil
import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QMessageBox

from tests.driver.events import until
from tests.driver.user import User

QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("PUZZLESCOPE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def no_question_waits(qapp):
    """A question that the test does not answer would block it for ever. This closes it, and fails the test."""
    seen = [None]

    def look():
        asked = QApplication.activeModalWidget()
        if isinstance(asked, QMessageBox) and asked is seen[0]:
            asked.reject()
            raise AssertionError(f"Nobody answered: {asked.text()}")
        seen[:] = [asked]

    timer = QTimer(interval=3000, timeout=look)
    timer.start()
    yield
    timer.stop()


@pytest.fixture
def launch(qtbot, home, no_question_waits):
    """Opens windows, and fails the test if one leaves a thread or a process behind."""
    users, threads = [], threading.active_count()

    def launch(*size):
        users.append(User(*size))
        return users[-1]

    yield launch
    for user in users:
        user.quit()
    # The clipboard would outlive Python's objects in it.
    QApplication.clipboard().clear()
    until(lambda: not psutil.Process().children(), seconds=5)
    assert threading.active_count() == threads


@pytest.fixture
def user(launch):
    return launch()
