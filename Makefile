# Everything is installed inside the checkout: uv in .tools/, the dependencies in .venv/.
PYTHON ?= python3
UV := .tools/bin/uv
RUN := $(UV) run --frozen

# Trust the certificates that the system trusts, as pip and git do.
export UV_NATIVE_TLS ?= 1

.PHONY: run demo test lint format bench stress screenshots frozen-backup

run: $(UV)  ## Serve the site. Options go in ARGS: make run ARGS=--lan
	$(RUN) --no-dev chargen serve $(ARGS)

demo: $(UV)  ## Serve throwaway data, with a filled campaign for each game
	$(RUN) --no-dev chargen serve --demo $(ARGS)

test: $(UV)  ## Run the tests, on PostgreSQL if DATABASE_URL is set
	$(RUN) pytest -n 2 -rfEs $(ARGS)

lint: $(UV)  ## Check style, types, templates, imports and migrations
	$(RUN) ruff check
	$(RUN) ruff format --check
	$(RUN) mypy
	$(RUN) djlint --lint templates systems
	$(RUN) lint-imports
	$(RUN) django-admin makemigrations --check --dry-run --settings tests.settings

format: $(UV)
	$(RUN) ruff check --fix-only
	$(RUN) ruff format

bench: $(UV)  ## Measure the main pages. make bench SEED=7 varies the data
	$(RUN) python -m tests.benchmarks $(ARGS)

stress: $(UV)  ## Load, kill and starve a server on loopback
	$(RUN) python -m tests.stress $(ARGS)

screenshots: $(UV)  ## Redraw the pictures in the README
	$(RUN) python -m tests.browser.screenshots $(ARGS)

frozen-backup: $(UV)  ## Keep a backup of the demo, which every later release must restore
	$(RUN) python -m tests.chargen_site.freeze_backup

$(UV):
	$(PYTHON) -m venv .tools
	.tools/bin/python -m pip install --quiet uv
