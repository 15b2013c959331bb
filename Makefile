PORT ?= 8000
PYTHON_VERSION := $(shell cat .python-version)
PYTHON ?= python$(PYTHON_VERSION)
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
	$(BIN)/uv pip compile --quiet --all-extras --universal --python-version $(PYTHON_VERSION) \
		--upgrade --no-header --no-annotate pyproject.toml -o requirements.txt

$(BIN)/pip:
	@$(PYTHON) --version 2>&1 | grep -qF 'Python $(PYTHON_VERSION).' || { \
		echo "Tvacha needs Python $(PYTHON_VERSION): ONNX Runtime and TensorFlow have no build for a" \
			"later one. Install it, or name it: make PYTHON=/path/to/python" >&2; exit 1; }
	$(PYTHON) -m venv .venv

.venv/serving: pyproject.toml requirements.txt | $(BIN)/pip
	$(INSTALL) --editable .
	touch $@

.venv/everything: pyproject.toml requirements.txt | $(BIN)/pip
	$(INSTALL) --editable '.[train,postgres,dev]'
	touch $@ .venv/serving
