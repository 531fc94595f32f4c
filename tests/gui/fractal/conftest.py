import pytest

from gui.services.settings import Settings


@pytest.fixture
def answers_chosen():
    """Tests that are about a first launch override this."""
    return True


@pytest.fixture(autouse=True)
def _shown_answers(home, answers_chosen):
    """A rulebook of one's own would open with its answers covered."""
    if answers_chosen:
        settings = Settings()
        settings.set("hide_answers", False)
        settings.flush()
