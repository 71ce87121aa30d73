import os
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

ROOT = Path(__file__).parent.parent
# Each environment compiles the grammars with its own versions of the dependencies.
os.environ["FSTC_CACHE"] = str(ROOT / "build" / "test-cache" / Path(sys.prefix).name)
os.environ["FSTC_QUIET"] = "1"  # which test is the first to fill a cache is a matter of chance
os.environ["COLUMNS"] = "110"


def pytest_sessionfinish(session):
    """CI installs all that the tests need, so there a skipped test fails the run."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("CI") and reporter and reporter.stats.get("skipped"):
        reporter.write_line("\nA test was skipped, which is a failure when CI is set.", red=True)
        session.exitstatus = session.exitstatus or pytest.ExitCode.TESTS_FAILED


def pytest_sessionstart(session):
    """Otherwise each worker would compile every kernel."""
    from fstcompile.warming import warm_kernels

    if not hasattr(session.config, "workerinput"):
        warm_kernels()


@pytest.fixture(autouse=True)
def kernels_get_the_types_that_they_declare(monkeypatch):
    """Any other would be compiled in the middle of a user's job, even after `fstc warm`."""
    from fstcompile.native.signature import adapted

    monkeypatch.setattr("fstcompile.kernels.adapted", lambda *own: pytest.fail(f"undeclared types: {adapted(*own)}"))


@pytest.fixture
def write(tmp_path):
    """Write a file in the test's folder, and return its path as text."""

    def write(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return str(path)

    return write


@pytest.fixture
def fstc():
    """Run the command in this process, check its exit code, and return click's result."""
    from fstcompile.cli import fstc as group

    def run(*arguments, code=0, stdin=None):
        result = CliRunner().invoke(group, [str(a) for a in arguments], input=stdin, catch_exceptions=False)
        assert result.exit_code == code, result.output
        return result

    return run


@pytest.fixture
def rows():
    """TSV output as a list of dictionaries."""

    def rows(text):
        header, *lines = [line.split("\t") for line in text.splitlines()]
        return [dict(zip(header, line, strict=True)) for line in lines]

    return rows
