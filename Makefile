PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
PYTEST := $(BIN)/pytest -q -n auto --dist worksteal
LENET := tests/models/net_lenet

.PHONY: demo test test-slow lint generate bench

demo: $(VENV)/.installed
	$(BIN)/opweave generate
	$(BIN)/opweave convert $(LENET)/model.mindir -o build/lenet.air
	$(BIN)/opweave run build/lenet.air --inputs $(LENET)/inputs.npz -o build/lenet.npz
	$(BIN)/opweave verify build/lenet.air --inputs $(LENET)/inputs.npz --expected $(LENET)/expected.npz

test: $(VENV)/.dev
	$(PYTEST) -m "not slow"

test-slow: $(VENV)/.dev
	$(PYTEST) -m slow

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/mypy --strict
	$(BIN)/black --check --quiet .
	$(BIN)/opweave generate --check

generate: $(VENV)/.installed
	$(BIN)/opweave generate
	$(BIN)/opweave list --markdown > docs/.coverage.tmp && mv docs/.coverage.tmp docs/coverage.md

bench: $(VENV)/.installed
	$(BIN)/python benchmarks/run.py

$(VENV)/.installed: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

$(VENV)/.dev: $(VENV)/.installed
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	touch $@
