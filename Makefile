PYTHON ?= python3
BIN := .venv/bin

.PHONY: run voice test lint bench

run: .venv/.app
	@$(BIN)/wordladder-tui

voice: .venv/.voice
	$(BIN)/wordladder-tui voice setup

test: .venv/.test
	$(BIN)/pytest -n auto -ra

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.dev
	$(BIN)/python -m tests.benchmarks $(ONLY)

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/.app: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	@touch $@

.venv/.%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[$*]'
	@touch $@

# Needs Debian's scowl package. docs/extending.md explains the choices.
DICTIONARY := content/wordladder_content/words
.PHONY: dictionary
dictionary:
	cat $(foreach size,10 20 35,$(foreach kind,english american,/usr/share/dict/scowl/$(kind)-words.$(size))) \
	  | LC_ALL=C grep -aE '^[a-z]{2,10}$$' | grep -vxFf $(DICTIONARY)/excluded.txt \
	  | LC_ALL=C sort -u > $(DICTIONARY)/dictionary.txt
