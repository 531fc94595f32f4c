PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test test-browser lint bench pictures

run: .venv/has-app
	@$(BIN)/python main.py

# The tests start hundreds of processes, which must not each compile the source.
test: .venv/has-test
	$(BIN)/python -m compileall -q core gui resources
	$(BIN)/python -m pytest --numprocesses auto --maxprocesses 8 --dist worksteal

test-browser: .venv/has-browser
	$(BIN)/python -m pytest tests/browser

lint: .venv/has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/has-bench
	$(BIN)/python -m tests.benchmarks $(ONLY)

pictures: .venv/has-app
	$(BIN)/python -m docs.make_pictures

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Puzzlescope needs Python 3.11 or newer. Name one: make PYTHON=python3.12 run")'
	$(PYTHON) -m venv .venv

.venv/has-app: pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install --quiet --editable .
	@touch $@

.venv/has-%: pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install --quiet --editable ".[$*]"
	@touch $@
