# Each target sets up what it needs: uv in .tools/, then the versions in uv.lock in .venv/.
PYTHON ?= $(shell command -v python3.11 || command -v python3)
UV := .tools/bin/uv
VENV := .venv/pyvenv.cfg
RUN := $(UV) run --frozen --all-extras
PYTEST := OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 $(RUN) pytest -n auto --dist loadgroup --no-loadscope-reorder
# Without cached bytecode, each process that a test starts compiles every library again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo install test test-slow lint manual wheel

demo: $(VENV)
	$(UV) run --frozen --no-default-groups armwise demo

install: $(VENV)
	$(UV) sync --frozen --all-extras

test: $(VENV)
	$(PYTEST) -m "not slow"

test-slow: $(VENV)
	$(PYTEST) -m slow

lint: $(VENV)
	$(RUN) ruff check .
	$(RUN) ruff format --check .
	$(RUN) mypy service
	$(RUN) lint-imports

manual: $(VENV)
	$(RUN) python -m manual

wheel: $(VENV)
	$(UV) build --clear

$(VENV): | $(UV)
	$(UV) venv --python .tools/bin/python

$(UV):
	"$(PYTHON)" -m venv .tools
	.tools/bin/python -m pip install --quiet --disable-pip-version-check uv==0.14.0
