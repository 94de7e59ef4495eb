# Each target sets up what it needs: uv in .tools/, then the versions in uv.lock in .venv/.
PYTHON ?= $(shell command -v python3.11 || command -v python3)
UV := .tools/bin/uv
LOCKED := --frozen --python "$(PYTHON)"
RUN := $(UV) run $(LOCKED) --all-extras

.PHONY: demo test lint wheel

demo: $(UV)
	$(UV) run $(LOCKED) --no-dev armwise demo

test: $(UV)
	OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 $(RUN) pytest -n auto

lint: $(UV)
	$(RUN) ruff check .
	$(RUN) ruff format --check .
	$(RUN) mypy service
	$(RUN) lint-imports

wheel: $(UV)
	$(UV) build --python "$(PYTHON)" --clear

$(UV):
	"$(PYTHON)" -m venv .tools
	.tools/bin/python -m pip install --quiet --disable-pip-version-check uv==0.14.0
