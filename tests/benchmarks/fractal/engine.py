"""The fractal's library and commands against the scripts that people write, always from the rulebook's text."""

import random
import subprocess
import sys
import tempfile
from collections import Counter
from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image

from core.fractal import Fractal, parse_rulebook
from core.fractal.rules.surprise import more_like, surprises
from core.fractal.rules.symmetry import rulebook_symmetry, with_toggled_output
from core.fractal.view.block_tally import block_tally
from core.fractal.view.camera import Viewport
from core.fractal.view.count_table import export_table
from core.fractal.view.exports import CELL_WRITERS, PictureStyle, export
from tests.benchmarks.measuring import SEED, at_most, faster, median, seconds, within
from tests.samples import ROOT
from tests.twins import fractal as twin

TEXT = twin.random_rulebook(SEED)


def fresh():
    return Fractal(parse_rulebook(TEXT))


def numpy_steps(n):
    """Vectorised, with a table look-up per block."""
    tables = {size: np.zeros((2 ** (size * size), size + 1, size + 1), np.uint8) for size in (2, 3)}
    for block, (output, _) in twin.read_rules(TEXT).items():
        code = int("".join(block).replace("#", "1").replace(".", "0"), 2)
        tables[len(block)][code] = [[cell == "#" for cell in row] for row in output]
    grid = np.array([[0, 1, 0], [0, 0, 1], [1, 1, 1]], np.uint8)
    for _ in range(n):
        size = 3 if len(grid) % 2 else 2
        codes = np.zeros((len(grid) // size,) * 2, np.uint16)
        for y, x in np.ndindex(size, size):
            codes = codes << 1 | grid[y::size, x::size]
        grid = tables[size].take(codes, axis=0).swapaxes(1, 2).reshape(len(codes) * (size + 1), -1)
    return grid


def plain_tally(n):
    """Counts 3×3 blocks three iterations at a time."""
    rules, grown, tally = twin.read_rules(TEXT), {}, {tuple(twin.START.split("/")): 1}

    def steps(grid, count):
        for _ in range(count):
            grid = twin.step(rules, grid)
        return grid

    for _ in range(n // 3):
        after = Counter()
        for block, times in tally.items():
            if block not in grown:
                grown[block] = Counter(child for band in twin.blocks_of(steps(block, 3)) for child in band)
            for child, many in grown[block].items():
                after[child] += times * many
        tally = after
    return sum(times * "".join(steps(block, n % 3)).count("#") for block, times in tally.items())


def run():
    assert np.array_equal(numpy_steps(18), fresh().grid(18))
    assert plain_tally(100) == fresh().count(100)
    for n, times in ((18, 15), (21, 30)):
        ours = median(lambda n=n: fresh().grid(n))
        faster(f"whole grid at {n} / numpy step by step", ours, median(partial(numpy_steps, n), 5), times)
    at_most("whole grid at 21 / a copy of it", ours, median(fresh().grid(21).copy), 3)
    ours = median(lambda: fresh().count(18), 51)
    within("count at 18", ours, 0.001)
    faster("count at 18 / plain tally", ours, median(partial(plain_tally, 18), 51), 2)
    ours = median(lambda: fresh().count(1_000_000), 3)
    within("count at 1,000,000", ours, 1)
    faster("count at 1,000,000 / plain tally to 100,000", ours, seconds(partial(plain_tally, 100_000)), 4)

    fractal, rng = fresh(), random.Random(SEED)
    for n in (20, 300, 10_000):
        x, y = (rng.randrange(fractal.side(n) - 2400) for _ in "xy")
        pan = iter(range(0, 400, 4))
        ours = median(lambda n=n, x=x, y=y, pan=pan: fractal.region(n, x + (k := next(pan)), y + k, 1920, 1080), 99)
        at_most(
            f"region of 1920×1080 in a pan at {n:,} / a copy",
            ours,
            median(np.ones((1080, 1920), np.uint8).copy, 99),
            10,
        )
    within(
        "count at 18 from a start of side 64",
        median(partial(lambda start: Fractal(parse_rulebook(TEXT), start).count(18), twin.random_square(rng, 64))),
    )
    with tempfile.TemporaryDirectory() as folder:
        for extension in [*CELL_WRITERS, ".gif"]:
            within(f"export {extension} at 18", median(partial(export, fractal, 18, Path(folder, f"a{extension}")), 3))
        pictures(Path(folder))
        tables(Path(folder))
    within("the blocks of iteration 10,000", median(lambda: block_tally(fresh(), 10_000)), 0.05)
    within("a sheet of eight surprises", median(lambda: list(surprises(8)), 3))
    surprise = next(surprises(1))
    within("the first of seven more like one", median(lambda: next(more_like(surprise, 7))), 0.05)
    edit = partial(with_toggled_output, surprise, surprise.rules[0], 0, 0)
    within("a symmetric edit", median(lambda: edit(rulebook_symmetry(surprise))), 0.05)


def command(folder, line):
    (folder / "rules.txt").write_text(TEXT)
    name, *options = line.split()
    arguments = [sys.executable, ROOT / "main.py", name, "rules.txt", *options]
    return median(partial(subprocess.run, arguments, cwd=folder, stdout=subprocess.DEVNULL, check=True), 3)


def plain_poster(path):
    """What a script would do: the grid step by step, and Pillow as it comes."""
    image = Image.fromarray(numpy_steps(21))
    image.putpalette([16, 18, 38, 255, 226, 150])
    image.save(path)


def pictures(folder):
    def drawn(n, name, **look):
        return median(lambda: export(fresh(), n, folder / name, None, PictureStyle(**look)), 3)

    baseline = seconds(partial(plain_poster, folder / "a.png"))
    faster("poster of 6,561 at 21 / numpy and Pillow", drawn(21, "a.png", size=6561), baseline, 2)
    for n, size in ((31, 6561), (10_000, 6561), (10_000, 6000)):
        within(f"poster of {size:,} at {n:,}", drawn(n, "a.png", size=size), 3)
    within("poster of 6,561 at 10,000, command", command(folder, "render -n 10000 --size 6561 -o a.png"), 3)
    for extension in (".gif", ".webp"):
        within(f"endless zoom as {extension}", drawn(18, f"a{extension}", zoom=True))
        within(f"full-HD zoom as {extension}", drawn(18, f"a{extension}", zoom=True, size=Viewport(1920, 1080)), 5)
    within("4K wallpaper, command", command(folder, "render --size 3840x2160 -o a.png"), 1)
    within("endless zoom at 10,000, command", command(folder, "render -n 10000 --zoom -o a.gif"))


def tables(folder):
    def table(last):
        return median(lambda: export_table(fresh(), range(last + 1), folder / "a.csv"), 3)

    baseline = seconds(lambda: [plain_tally(n) for n in range(301)])
    faster("table of 0 to 300 / plain tally of each", table(300), baseline, 2)
    within("table of 0 to 10,000", table(10_000))
    at_most("table of 0 to 18 / two counts, command", command(folder, "count -n 0-18"), command(folder, "count"), 1.2)
