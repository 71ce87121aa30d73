# `make` builds the main products into build/. `make help` lists the other targets.

PYTHON ?= python3
GRAMMAR ?= de-en
FORMAT ?= kaldi

BIN := .venv/bin
LOWEST := build/lowest
FSTC := $(BIN)/fstc
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --editable
CODE := $(shell find $(addprefix fstcompile/,io phones lexicon notation grammar compiler runtime recipes engine words) -name '*.py' -o -name '*.tsv')
FARS := $(patsubst grammars/%.yaml,build/%.far,$(wildcard grammars/*.yaml))

MAKEFLAGS += --jobs=$(shell getconf _NPROCESSORS_ONLN) --no-builtin-rules
.DELETE_ON_ERROR:
.PHONY: all help warm test test-extras test-lowest lint check-install check-tools fuzz bench evaluate homographs metrics directions cues phone-layer export docs clean

all: build/cmudict.de-en.tsv build/keyword.tsv $(FARS) ## Compile every grammar and lexicon, and write CMUdict at each level of de-en
	@echo "build/cmudict.de-en.tsv has $$(($$(wc -l < $<) - 1)) rows, among them:"
	@grep -E '^(word|birmingham|weather)[[:blank:]]' $< | grep -vE '^word[[:blank:]][0-9]'

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / {printf "%-14s %s\n", $$1, $$2}' Makefile

warm: build/warm ## Compile and cache all that a first command would wait for

build/warm: $(shell find fstcompile grammars lexicons -type f -not -path '*/__pycache__/*') .venv/core
	$(FSTC) warm
	@mkdir -p build && touch $@

.venv/core: pyproject.toml
	$(PYTHON) -m venv .venv
	$(INSTALL) .
	@touch $@

.venv/test: .venv/core
	$(INSTALL) '.[test]'
	@touch $@

.venv/extras: .venv/test
	$(INSTALL) '.[test-extras]'
	@touch $@

.venv/bench: .venv/extras
	$(INSTALL) '.[bench]'
	@touch $@

build/%.far: grammars/%.yaml $(CODE) .venv/core | warm
	$(FSTC) compile $< -o $@ --depfile build/$*.d

-include $(FARS:.far=.d)

build/cmudict.de-en.tsv: build/de-en.far
	$(FSTC) apply $< --lexicon cmudict -o $@

build/keyword.tsv: $(shell find lexicons/keyword grammars/inventories grammars/spelling -type f) $(CODE) .venv/core | warm
	$(FSTC) lexicon english --coded -o $@

export: .venv/core ## Export GRAMMAR (de-en) in FORMAT (kaldi) to build/export/
	$(FSTC) export $(GRAMMAR) --format $(FORMAT) -o build/export/$(notdir $(basename $(GRAMMAR))).$(FORMAT)

test: .venv/test ## Run the tests
	$(BIN)/pytest --quiet --numprocesses auto -m 'not extras'

test-extras: .venv/extras ## Test the voices, the neural model and the studio; downloads models, and needs Chromium
	$(BIN)/pytest --quiet -m extras

# The first install takes the floors in pyproject.toml. The second keeps them, and adds today's test tools.
# The generated pages are left out, since their wording is that of the newest click and pydantic.
test-lowest: .venv/test ## Run the tests' core with the lowest declared version of each dependency; needs Python 3.11
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python $(LOWEST)
	$(BIN)/uv pip install --quiet --python $(LOWEST) --resolution lowest-direct --requirements pyproject.toml \
		$(addprefix --extra ,german french grade audio)
	$(BIN)/uv pip install --quiet --python $(LOWEST) --editable '.[test]'
	NUMBA_CACHE_DIR=$(abspath $(LOWEST))/kernels $(LOWEST)/bin/pytest --quiet --numprocesses auto \
		--ignore tests/commands --ignore tests/accents -k 'not generated_pages' -m 'not extras'

lint: .venv/extras ## Check style, types and the direction of imports
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

check-install: ## Install from a wheel and a git URL, and run the README's examples there
	.ci/install

check-tools: .venv/test ## Use the exports in their real tools, as tests/tools/README.md says; TOOLS picks some
	$(BIN)/pytest --quiet $(if $(TOOLS),$(TOOLS:%=tests/tools/check_%.py),tests/tools/check_*.py)

fuzz: .venv/test ## Fuzz each reader for SECONDS (120), with bounds checks in the kernels
	NUMBA_BOUNDSCHECK=1 NUMBA_CACHE_DIR=build/fuzz FSTC_CACHE=/dev/null $(BIN)/python -m tests.core.fuzzing $(or $(SECONDS),120)

bench: .venv/bench ## Time the product beside its peers; AREAS picks some, and DATA adds real inputs
	$(BIN)/python -m benchmarks speed $(AREAS)

evaluate: .venv/bench ## Measure accuracy on the data in DATA; AREAS picks some
	$(BIN)/python -m benchmarks accuracy $(AREAS) $(if $(DATA),--data '$(DATA)')

homographs: .venv/bench ## Fit the weights of the English homographs to the data in DATA
	$(BIN)/python -m benchmarks.homographs '$(DATA)'

metrics: .venv/bench ## Fit the metric `cognates` to the alignments in DATA
	$(BIN)/python -m benchmarks.metrics '$(DATA)'

directions: .venv/bench ## Fit the probabilities and weights of the directions into English to the data in DATA; NAMES picks some
	$(BIN)/python -m benchmarks.directions '$(DATA)' $(NAMES)

cues: .venv/bench ## Fit the cues by which `identify` tells first languages apart to the speakers in DATA
	$(BIN)/python -m benchmarks.cues '$(DATA)'

phone-layer: .venv/bench ## Train the phone layer of `--model wav2vec2` on the recordings in DATA
	$(BIN)/python -m benchmarks.listening '$(DATA)'

docs: .venv/core ## Generate the command and library references and the JSON Schema
	$(BIN)/python docs/generate.py

clean: ## Remove build/
	rm -rf build
