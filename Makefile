# The version in .python-version where it is installed: OCR has no build for a later one yet.
PYTHON ?= $(shell command -v python$$(cat .python-version) || echo python3)
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install -q --disable-pip-version-check -c constraints.txt -e
# The folder with the graded cases and the issue histories that the benchmarks read.
DATA ?= ../shared

.PHONY: run test lint generated bench ocr

run: .venv/.has-run
	$(BIN)/tracetriage serve

test: .venv/.has-test
	$(BIN)/pytest -q -n auto

lint: .venv/.has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache --no-logo

generated: .venv/.has-run
	$(BIN)/tracetriage signatures schema > signatures/schema.json
	$(BIN)/tracetriage signatures list --markdown > docs/catalogue.md

bench: .venv/.has-test .venv/.has-bench .venv/.has-ocr
	$(BIN)/python -m bench $(DATA) $(ONLY)

ocr: .venv/.has-ocr

$(BIN)/python:
	$(PYTHON) -m venv .venv

# An editable install compiles nothing, and where Python may not write bytecode it never would.
.venv/.has-%: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) '.$(if $(filter-out run,$*),[$*])'
	@$(BIN)/python -m compileall -q bot
	@touch $@
