import pytest

from tests.gui.teleporter.design.setter import Setter


@pytest.fixture
def setter(launch):
    return Setter(launch(1093, 550))


@pytest.fixture
def manor(setter):
    setter.open("manor")
    return setter
