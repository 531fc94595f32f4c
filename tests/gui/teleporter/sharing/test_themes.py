import re

from gui.kit.theme import DARK, LIGHT
from tests.samples import ROOT


def test_the_web_page_has_the_colours_of_the_window():
    sheet = (ROOT / "core/teleporter/exports/web/template/page.css").read_text("utf-8")
    for look, block in zip((LIGHT, DARK), re.findall(r":root(?:\.dark)? {(.*?)}", sheet, re.S), strict=True):
        colours = dict(re.findall(r"--(\w+): (#\w{6});", block))
        assert len(colours) > 10
        assert colours == {name: getattr(look, name) for name in colours}
