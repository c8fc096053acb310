# uv finds or downloads the interpreter in .python-version. PYTHON names another version or executable.
PYTHON ?= $(shell cat .python-version)
VENV ?= .venv
PEERS ?= .venv-peers
BIN = $(VENV)/bin
UV ?= $(or $(shell uv --version >/dev/null 2>&1 && command -v uv),.uv/bin/uv)

.PHONY: demo test lint bench gpu test-install test-original

demo: $(VENV)/.base
	$(BIN)/agri-mm demo

# One thread for each of two workers is quicker than two threads for one.
test: $(VENV)/.dev
	OMP_NUM_THREADS=1 $(BIN)/pytest -q -n 2 --dist loadfile

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# With DATA it also trains ours and the peers: on a dataset, on several, or on a directory of the suite's datasets.
# ARGS go to benchmarks/detectors.py. DATA is split at spaces unless it is one existing path.
DATA_PATHS = $(if $(shell test -e "$(DATA)" && echo exists),"$(DATA)",$(DATA))
bench: $(VENV)/.dev $(if $(DATA),$(PEERS)/.ready)
	for script in scan labels train_step commands; do $(BIN)/python benchmarks/$$script.py || exit; done
	$(if $(DATA),$(PEERS)/bin/python benchmarks/detectors.py $(DATA_PATHS) --out work_dirs/suite $(ARGS))

# Every check and benchmark that needs a CUDA GPU, on DATA=DIRECTORY or on generated images.
gpu: $(PEERS)/.ready
	$(PEERS)/bin/python benchmarks/gpu.py $(if $(DATA),"$(DATA)")

# Ultralytics is under the AGPL, so it has an environment of its own.
$(PEERS)/.ready: pyproject.toml | $(PEERS)/pyvenv.cfg
	$(UV) pip install -q --python $(PEERS) -e ".[dev]" ultralytics
	touch $@

test-install: | $(UV)
	PYTHON="$$($(UV) python find -q --system --no-project $(PYTHON))" tests/install/clean_install.sh

test-original:
	tests/install/original_stack.sh

# From the root directory: in this one, pyenv's python3 fails unless pyenv has the version in .python-version.
.uv/bin/uv:
	cd / && python3 -m venv "$(CURDIR)/.uv"
	.uv/bin/python -m pip install -q uv

# Seeded with pip, so that `pip install` in the activated environment installs into it.
$(VENV)/pyvenv.cfg $(PEERS)/pyvenv.cfg: | $(UV)
	$(UV) venv -q --seed --python $(PYTHON) $(@D)

$(VENV)/.base: pyproject.toml | $(VENV)/pyvenv.cfg $(UV)
	$(UV) pip install --python $(VENV) -e .
	touch $@

$(VENV)/.dev: pyproject.toml | $(VENV)/pyvenv.cfg $(UV)
	$(UV) pip install --python $(VENV) -e ".[dev]"
	touch $@ $(VENV)/.base
