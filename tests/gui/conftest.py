import threading

import psutil
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from tests.driver.events import until
from tests.driver.user import User

QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("PUZZLESCOPE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def launch(qtbot, home):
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
