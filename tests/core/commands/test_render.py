from tests.core.commands.running import RULES
from tests.samples import fractal_of
from tests.twins.fractal import rows_of


def test_render(run, tmp_path):
    out = tmp_path / "résumé 1.txt"
    assert run("render", RULES, "-n", 31, "--region", "67484,107361,24,10", "-o", out) == (0, "", "")
    assert out.read_text().split() == rows_of(fractal_of("random-2").region(31, 67484, 107361, 24, 10))
