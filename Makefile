BIN := .venv/bin
# The first that suits is used. Apple's own python3 is 3.9. `make PYTHON=...` names another.
PYTHON ?= python3 python3.14 python3.13 python3.12 python3.11 python3.15 python \
  /opt/homebrew/bin/python3 /usr/local/bin/python3 "$$(uv python find --system '>=3.11' 2>/dev/null)"
# The voice's libraries have no build for an Intel Mac with Python 3.14 or newer.
TOO_NEW := $(if $(and $(filter voice,$(MAKECMDGOALS)),$(filter Darwin-x86_64,$(shell uname -sm | tr ' ' -))),14,99)
SUITS := -c 'import sys; sys.exit(not (3, 11) <= sys.version_info < (3, $(TOO_NEW)))' >/dev/null 2>&1
# An environment that is missing, half made, or from an old or removed Python is made again.
VENV := $(shell test -x $(BIN)/pip && $(BIN)/python $(SUITS) || echo venv)

.PHONY: run voice typescript test lint bench coach-trial venv

run: .venv/.app
	@$(BIN)/wordladder-tui

voice: .venv/.voice
	$(BIN)/wordladder-tui voice setup

typescript: .venv/.typescript

test: .venv/.test
	$(BIN)/pytest -n auto --dist worksteal -ra

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.dev
	$(BIN)/python -m tests.benchmarks $(ONLY)

# Needs llama.cpp's server, and downloads a model of 270 MB.
LLAMA_SERVER ?= llama-server
coach-trial: .venv/.dev
	$(BIN)/python -m tests.coach.llama $(LLAMA_SERVER)

venv:
	@$(BIN)/python $(SUITS) && $(BIN)/python -m ensurepip --default-pip >/dev/null 2>&1 \
	  && test -x $(BIN)/pip && exit; \
	for python in $(PYTHON); do \
	  "$$python" $(SUITS) || continue; \
	  echo "Setting up with $$python"; \
	  "$$python" -m venv --clear .venv && exit; \
	done; \
	printf '%s\n' >&2 \
	  'This needs Python 3.11 or newer, with venv. Install it, then run make again.' \
	  '需要 Python 3.11 以上（含 venv）。請先安裝，再執行一次 make。' \
	  '  macOS:          brew install python   (or python.org/downloads)' \
	  '  Debian, Ubuntu: sudo apt install python3-venv   (Debian 12, Ubuntu 24.04 or newer)' \
	  '  With uv:        uv python install' \
	  '  For the voice on an Intel Mac: brew install python@3.13'; \
	exit 1

.venv/.app: pyproject.toml $(VENV)
	$(BIN)/pip install --quiet --editable .
	@touch $@

.venv/.%: pyproject.toml $(VENV)
	$(BIN)/pip install --quiet --editable '.[$*]'
	@touch $@

# Needs Debian's scowl package. docs/content.md explains the choices.
DICTIONARY := content/wordladder_content/words
.PHONY: dictionary
dictionary:
	cat $(foreach size,10 20 35,$(foreach kind,english american,/usr/share/dict/scowl/$(kind)-words.$(size))) \
	  | LC_ALL=C grep -aE '^[a-z]{2,10}$$' | grep -vxFf $(DICTIONARY)/excluded.txt \
	  | LC_ALL=C sort -u > $(DICTIONARY)/dictionary.txt
