"""Runs the manual's examples: `console` and `pycon` blocks, in order, in one folder for each page.

A command that prints `Error:` must fail. Any other must succeed, unless it ends in a comment like `# exits with 1`.
"""

import doctest
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
BLOCK = re.compile(r"^(?:<!-- file: (\S+) -->\n)?```(\w*)\n(.*?)^```", re.MULTILINE | re.DOTALL)
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def run(command):
    """The output and the exit code. A plain `fstc` line runs in this process, which is far quicker than the shell."""
    from click.testing import CliRunner

    from fstcompile.cli import fstc

    if command.startswith("fstc ") and not re.search(r"[|<>;&*$]", re.sub(r'"[^"]*"', "", command)):
        result = CliRunner().invoke(fstc, shlex.split(command, comments=True)[1:], catch_exceptions=False)
        return result.output, result.exit_code
    shell = ["bash", "-e", "-o", "pipefail", "-c", command]
    result = subprocess.run(shell, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8")
    return result.stdout, result.returncode


def check_example(command, expected):
    printed, code = run(command)
    printed = re.sub(r"fstc: (compiling|learning from|building|downloading) .*\n", "", printed)
    report = f"$ {command}\n{printed}exit code {code}"
    assert doctest.OutputChecker().check_output(expected, printed, FLAGS), report
    if marked := re.search(r"# exits with (\d+)$", command):
        assert code == int(marked[1]), report
    else:
        assert (code != 0) == bool(re.search(r"^Error:", printed, re.MULTILINE)), report


@pytest.mark.parametrize("command", ["false", "false | cat", "false; true", "echo Error:", "true  # exits with 1"])
def test_an_example_with_the_wrong_exit_code_fails(command):
    with pytest.raises(AssertionError, match="exit code"):
        check_example(command, "...")


def marked(page):
    needs_extras = "<!-- extras -->" in page.read_text(encoding="utf-8")
    return pytest.param(page, id=page.stem, marks=[pytest.mark.extras] if needs_extras else [])


@pytest.mark.parametrize("page", [marked(page) for page in PAGES])
def test_examples_print_what_the_page_says(page, tmp_path, monkeypatch):
    for program in re.findall(r"<!-- needs: (\S+) -->", page.read_text(encoding="utf-8")):
        if not shutil.which(program):
            pytest.skip(f"the page's examples need {program}")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=":")
    names = {}
    for file, language, text in BLOCK.findall(page.read_text(encoding="utf-8")):
        if file:
            Path(file).parent.mkdir(parents=True, exist_ok=True)
            Path(file).write_text(text, encoding="utf-8")
        elif language == "console":
            for example in re.split(r"^\$ ", text.replace("\\\n", " "), flags=re.MULTILINE)[1:]:
                command, _, expected = example.partition("\n")
                check_example(command, expected)
        elif language == "pycon":
            test = doctest.DocTestParser().get_doctest(text, names, page.name, str(page), 0)
            assert doctest.DocTestRunner(optionflags=FLAGS).run(test, clear_globs=False).failed == 0
            names = test.globs


def anchors(page):
    """The names that GitHub gives to a page's headings."""
    headings = re.findall(r"^#+ (.*)", BLOCK.sub("", page.read_text(encoding="utf-8")), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_somewhere(page):
    prose = re.sub(r"`[^`\n]*`", "", BLOCK.sub("", page.read_text(encoding="utf-8")))
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)", prose):
        target = page.parent / file if file else page
        assert target.exists() and (not anchor or anchor in anchors(target)), f"{file}#{anchor}"
