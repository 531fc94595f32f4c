"""Chromium, on local files only. These tests run by `make test-browser`."""

import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.visitor import QUIET, Visitor


@pytest.fixture(scope="session")
def browser():
    program = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    assert program, "These tests need Chromium on the PATH. On Debian: apt-get install chromium"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=QUIET)


@pytest.fixture
def visit(browser, tmp_path):
    """Exports a puzzle or a collection, and opens it. An error, or a request for anything else, fails the test."""
    visitors = []

    def visit(shared, **options):
        visitors.append(Visitor(browser, tmp_path / f"{len(visitors)}.html", shared, **options))
        return visitors[-1]

    yield visit
    for visitor in visitors:
        visitor.page.context.close()
        assert visitor.troubles == []
