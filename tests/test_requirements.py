"""Releases of other libraries that are known to break the app are never installed."""

import tomllib

import pytest
from packaging.requirements import Requirement

from tests.samples import ROOT

REQUIREMENTS = list(map(Requirement, tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]))


@pytest.mark.parametrize(
    ("python", "system", "machine", "pyside", "allowed"),
    [
        ("3.11", "linux", "aarch64", "6.8.0.2", True),
        ("3.11", "linux", "aarch64", "6.8.1", False),
        ("3.11", "linux", "aarch64", "6.12.1", False),
        ("3.12", "linux", "aarch64", "6.12.1", True),
        ("3.11", "linux", "x86_64", "6.12.1", True),
        ("3.11", "darwin", "arm64", "6.12.1", True),
    ],
)
def test_python_3_11_on_arm_linux_gets_no_pyside_that_aborts(python, system, machine, pyside, allowed):
    computer = {"python_version": python, "sys_platform": system, "platform_machine": machine}
    bounds = [
        each.specifier
        for each in REQUIREMENTS
        if each.name == "PySide6-Essentials" and (each.marker is None or each.marker.evaluate(computer))
    ]
    assert all(pyside in bound for bound in bounds) == allowed
