import os
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

ROOT = Path(__file__).parent.parent
# Each environment compiles the grammars with its own versions of the dependencies.
os.environ["FSTC_CACHE"] = str(ROOT / "build" / "test-cache" / Path(sys.prefix).name)
os.environ["COLUMNS"] = "110"


def pytest_sessionfinish(session):
    """CI installs all that the tests need, so there a skipped test fails the run."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("CI") and reporter and reporter.stats.get("skipped"):
        reporter.write_line("\nA test was skipped, which is a failure when CI is set.", red=True)
        session.exitstatus = session.exitstatus or pytest.ExitCode.TESTS_FAILED


@pytest.fixture(autouse=True)
def kernels_start_interpreted(monkeypatch):
    """As in a new process, so that how a test's kernels run does not depend on the tests before it."""
    monkeypatch.setattr("fstcompile.kernels._steps", 0)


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
def fstc(monkeypatch):
    """Run the command in this process, check its exit code, and return click's result."""
    from fstcompile.cli import fstc as group

    # Which test is the first to compile a kernel is a matter of chance.
    monkeypatch.setattr("fstcompile.io.kernel_cache.announce_compiling", lambda: None)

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
