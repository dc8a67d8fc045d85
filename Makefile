PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
READY := .venv/.ready
# Without bytecode, every start of the game and every test's subprocess compiles the whole package again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test setup lint bench gallery reference

run: $(READY)
	$(BIN)/python -m ecs_village $(ARGS)

test: $(READY)
	$(BIN)/python -m pytest -n 2 --dist worksteal $(ARGS)

setup: $(READY)

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(READY)
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt -e ".[bench]"
	@for script in tools/bench_*.py; do echo "$$script"; $(BIN)/python $$script || exit 1; done

gallery: $(READY)
	$(BIN)/python tools/gallery.py $(ARGS)

reference: $(READY)
	$(BIN)/python tools/reference.py
	$(BIN)/python tools/seal_base.py

$(READY): pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "ECS Village needs Python 3.11 or later: run make with PYTHON=python3.11.")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt -e ".[dev]"
	touch $@
