"""Runs the tools that read our exports. `make check-tools` runs the checks in this folder; see its README."""

import os
import random
import re
import shutil
import subprocess
from pathlib import Path

import fstcompile

DOCS = Path(__file__).parents[2] / "docs"


def run(*command, **options):
    assert shutil.which(command[0]), f"{command[0]} is not on PATH"
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, timeout=600, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def named_by(variable):
    assert os.environ.get(variable), f"set {variable}; tests/tools/README.md says to what"
    return Path(os.environ[variable]).absolute()


def blocks(page, language):
    """The code of a page of the manual, in one language."""
    return re.findall(rf"^```{language}\n(.*?)^```", (DOCS / page).read_text(), re.MULTILINE | re.DOTALL)


def sample(count):
    """Words of CMUdict. Among them they have each of its phones with each stress."""
    cmudict = fstcompile.load_lexicon("cmudict")
    firsts = {phone: word for word, form in zip(cmudict.words, cmudict.forms, strict=True) for phone in form}
    return sorted({*firsts.values(), *random.Random(0).sample(cmudict.words, count)})
