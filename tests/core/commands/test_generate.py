import json


def test_generate(run, tmp_path):
    out = tmp_path / "new.toml"
    status, _, message = run(
        "generate", "--camps", 2, "--capacity", 2, "--min-moves", 9, "--time-limit", 0.5, "-o", out
    )
    assert (status, out.exists(), "The nearest takes" in message) == (3, False, True)
    assert run("generate", "--camps", 3, "--capacity", 2, "--min-moves", 4, "--seed", 7, "-o", out)[0] == 0
    assert json.loads(run("solve", out, "--json")[1])["moves"] >= 4
