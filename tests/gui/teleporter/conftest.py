import pytest


@pytest.fixture
def page(user):
    user.press("Teleporter")
    user.findings()
    return user.teleporter
