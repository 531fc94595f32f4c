import pytest


@pytest.fixture
def no_replays(monkeypatch):
    """They take most of the time, and have no say in the verdict."""
    monkeypatch.setattr("core.fractal.check.diagnosis.fitting_mistakes", lambda *_: [])
