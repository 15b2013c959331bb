PORT ?= 8000
PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/pip install --quiet --disable-pip-version-check --constraint requirements.txt
PYTEST := $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal

.PHONY: run test test-slow lint install messages requirements benchmark

run: .venv/serving
	$(BIN)/tvacha serve --port $(PORT)

test: install
	$(PYTEST) -m "not slow"

test-slow: install
	$(PYTEST) -m slow

lint: install
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy

install: .venv/everything

benchmark: install
	$(BIN)/python -m benchmarks

# Collects new English messages into every catalogue, and compiles them. ONLY=mr starts a new one.
messages: install
	$(BIN)/python -m app.catalogues $(ONLY)

requirements: install
	$(BIN)/uv pip compile --quiet --all-extras --universal --python-version 3.11 --no-header \
		--no-annotate pyproject.toml -o requirements.txt

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(not (3, 11) <= sys.version_info[:2] <= (3, 14))' || { \
		echo "ONNX Runtime and TensorFlow as pinned here need Python 3.11 to 3.14, and this is" \
			"$$($(PYTHON) --version). Name another, such as: make PYTHON=python3.13" >&2; exit 1; }
	$(PYTHON) -m venv .venv

.venv/serving: pyproject.toml requirements.txt | $(BIN)/pip
	$(INSTALL) --editable .
	touch $@

.venv/everything: pyproject.toml requirements.txt | $(BIN)/pip
	$(INSTALL) --editable '.[train,postgres,dev]'
	touch $@ .venv/serving
