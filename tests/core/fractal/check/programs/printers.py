"""The ways in which programs print an iteration. Each takes its number and its rows."""

import json
import pprint

import numpy as np


def bits(rows):
    return [[int(cell == "#") for cell in row] for row in rows]


def on(rows):
    return "".join(rows).count("#")


def ruled(rows):
    size = 2 if len(rows) % 2 == 0 else 3
    lines = ["|".join(row[x : x + size] for x in range(0, len(row), size)) for row in rows]
    rule = "".join("+" if cell == "|" else "-" for cell in lines[0])
    return f"\n{rule}\n".join("\n".join(lines[y : y + size]) for y in range(0, len(rows), size))


def gapped(rows):
    return "\n".join("" if "-" in line else line.replace("|", " ") for line in ruled(rows).split("\n"))


def text(rows):
    return "\n".join(rows)


GRIDS = {
    "bare rows": lambda n, rows: text(rows) + "\n",
    "rows with nothing between": lambda n, rows: text(rows),
    "heading": lambda n, rows: f"After {n} iterations:\n{text(rows)}\n",
    "numbered from 0": lambda n, rows: f"--- round {n - 1} ---\n{text(rows)}" if n else text(rows),
    "banner": lambda n, rows: f"#### Step {n} ####\n{text(rows)}\n{'#' * 40}",
    "footer": lambda n, rows: f"{text(rows)}\niteration {n}: {on(rows)} pixels on\n",
    "count below": lambda n, rows: f"{text(rows)}\n{on(rows)}",
    "number above": lambda n, rows: f"{n}\n{text(rows)}",
    "slashes": lambda n, rows: f"2017-12-21 06:00:0{n},101 DEBUG day21 i={n} grid={'/'.join(rows)} on={on(rows)}",
    "numbered slashes": lambda n, rows: f"{n} {'/'.join(rows)}",
    "prefix on each row": lambda n, rows: text(
        f"[06:00:0{n}.{y:03}] INFO  Day21 - {row}" for y, row in enumerate(rows)
    ),
    "numbered rows": lambda n, rows: f"gen {n}\n" + text(f"{y:2}: {row}" for y, row in enumerate(rows)),
    "spaced": lambda n, rows: f"size {len(rows)}\n" + text(map(" ".join, rows)),
    "ruled": lambda n, rows: f"{ruled(rows)}\n",
    "gaps between blocks": lambda n, rows: f"Iteration {n}\n{gapped(rows)}\n",
    "list of strings": lambda n, rows: f"{n} {list(rows)}",
    "tuple of strings": lambda n, rows: f"step {n}: {tuple(rows)}",
    "pprint": lambda n, rows: pprint.pformat([list(row) for row in rows]),
    "a list a row": lambda n, rows: text(map(str, bits(rows))) + "\n",
    "digits": lambda n, rows: text("".join(map(str, row)) for row in bits(rows)) + f"\n{on(rows)}\n",
    "numpy": lambda n, rows: f"{np.array(bits(rows))}",
    "numpy floats": lambda n, rows: f"iter {n} {np.array(bits(rows), float)!r}",
    "numpy booleans": lambda n, rows: f"INFO:root:step {n}\n{np.array(bits(rows), bool)}",
    "json": lambda n, rows: json.dumps({"iteration": n, "grid": rows, "count": on(rows)}),
    "go": lambda n, rows: f"2017/12/21 06:00:0{n} [{' '.join(rows)}]",
    "rust": lambda n, rows: f"[src/main.rs:41] &grid = {json.dumps(np.array(bits(rows), bool).tolist(), indent=4)}",
    "blocks of colour": lambda n, rows: text(rows).replace("#", "\x1b[32m█\x1b[0m").replace(".", "░") + "\r\n",
}
COUNTS = {
    "bare": lambda n, rows: f"{on(rows)}",
    "two columns": lambda n, rows: f"{n} {on(rows)}",
    "from 0": lambda n, rows: f"{n - 1}: {on(rows)}" if n else "",
    "three columns": lambda n, rows: f"{n}\t{len(rows)}\t{on(rows)}",
    "csv": lambda n, rows: f"{n},{len(rows)},{on(rows)}",
    "sentence": lambda n, rows: f"After {n} iterations there are {on(rows):,} pixels on ({n * 1.5:.1f} ms)",
    "fields": lambda n, rows: f"12:00:0{n} iter={n} size={len(rows)} blocks={n * n} lit={on(rows)} off={n + 7}",
    "share": lambda n, rows: f"[{n}/5] {len(rows)}x{len(rows)}, {on(rows)}/{len(rows) ** 2} on",
    "json lines": lambda n, rows: json.dumps({"t": 1513836000 + n, "step": n, "size": len(rows), "on": on(rows)}),
    "two lines": lambda n, rows: f"Step {n}\n  count: {on(rows)}",
}
