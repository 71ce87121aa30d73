import json
import os
import subprocess
import sys

import pytest

import fstcompile


@pytest.fixture
def grammar(write):
    """Load a grammar from its keys. One rewrite, list or rule mapping may stand as the first argument."""

    def grammar(rule=None, **keys):
        keys |= {} if rule is None else {"rules": {"r": rule}}
        return fstcompile.load(write("g.yaml", json.dumps(keys, ensure_ascii=False, indent=1)))

    return grammar


@pytest.fixture
def refusal(write):
    """The message with which a grammar's text is refused."""

    def refusal(text):
        with pytest.raises(fstcompile.FstcError) as error:
            loaded = fstcompile.load(write("g.yaml", text))
            for accent in loaded.accents:
                loaded.machine(accent)
        return str(error.value)

    return refusal


@pytest.fixture
def process():
    """Run the command as a process of its own, with further environment variables, and return its output."""

    def process(*arguments, **environment):
        command = [sys.executable, "-m", "fstcompile", *arguments]
        return subprocess.run(command, env=os.environ | environment, capture_output=True, check=True)

    return process
