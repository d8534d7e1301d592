PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint generated

run: .venv/.has-run
	$(BIN)/tracetriage serve

test: .venv/.has-test
	$(BIN)/pytest -q -n auto

lint: .venv/.has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

generated: .venv/.has-run
	$(BIN)/tracetriage signatures schema > signatures/schema.json
	$(BIN)/tracetriage signatures list --markdown > docs/catalogue.md

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.has-run: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python -m pip install -q -c constraints.txt -e .
	@touch $@

.venv/.has-%: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python -m pip install -q -c constraints.txt -e '.[$*]'
	@touch $@
