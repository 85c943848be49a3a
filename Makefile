PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/pip install --quiet --disable-pip-version-check --constraint constraints.txt
INSTALL := $(PIP) --editable
PYTEST := $(BIN)/pytest --numprocesses 3 --maxschedchunk 1

# The tests start many processes, and Temporal imports the workflow again for each run.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo serve test test-slow test-long mutate simulate lint chaos bench

demo: .venv/local
	@exec $(BIN)/dunning demo

serve: .venv/local
	@test -e .env || $(BIN)/dunning setup
	@exec $(BIN)/dunning serve

test: .venv/dev
	$(PYTEST) -m "not slow"

test-slow: .venv/dev
	$(PYTEST) -m slow

test-long: .venv/dev
	$(BIN)/pytest tests/rules --numprocesses 2 --dist worksteal --hypothesis-profile long --timeout 0

mutate: .venv/mutate
	rm -rf mutants
	$(BIN)/mutmut run $(if $(JOBS),--max-children $(JOBS))
	$(BIN)/python -m tests.mutation_score

simulate: .venv/dev
	$(BIN)/python -m tests.simulator --teams $(or $(TEAMS),200) --days $(or $(DAYS),360) --jobs $(or $(JOBS),1) $(if $(SEED),--seed $(SEED))

lint: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

chaos: .venv/dev
	$(BIN)/python -m benchmarks.chaos --teams $(or $(TEAMS),500)

bench: .venv/dev
	$(BIN)/python -m benchmarks

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/local: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing into .venv, which takes about a minute the first time."
	$(INSTALL) '.[local]'
	@touch $@

.venv/mutate: .venv/dev
	$(INSTALL) '.[mutate]'
	@touch $@

# openapi-python-client works with our httpx and typer, but its metadata asks for older ones. So it cannot be part of the
# dev extra, which holds its dependencies instead.
.venv/dev: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) '.[local,dev]'
	$(PIP) --no-deps openapi-python-client
	@touch $@ .venv/local
