"""No output replaces a file that the run reads, and an output that cannot be written gives a message."""

import os
import shlex
import subprocess
import sys
from pathlib import Path

import click
import pytest

import fstcompile
from fstcompile import FstcError
from fstcompile.cli import fstc as commands

GRAMMAR = "g.yaml base.yaml phones.yaml costs.tsv odd.tsv words.tsv"
SOUND = "recordings.tsv sound.wav speakers.tsv other.tsv"
#: A command line, its options that name outputs, and the files that it reads.
RUNS = [
    ("apply g.yaml --lexicon other.tsv", "-o", f"{GRAMMAR} other.tsv"),
    ("lexicon g.yaml --fill other.tsv", "-o", f"{GRAMMAR} other.tsv"),
    ("transcribe g.yaml corpus.tsv --speakers speakers.tsv", "-o", f"{GRAMMAR} corpus.tsv speakers.tsv"),
    ("derive g.yaml 0 words.tsv 1 other.tsv", "-o --misfits", f"{GRAMMAR} other.tsv"),
    ("g2p words.tsv", "-o", "words.tsv"),
    ("check g.yaml --lexicon other.tsv", "-o", f"{GRAMMAR} other.tsv"),
    ("explain g.yaml thick", "-o", GRAMMAR),
    ("tree g.yaml", "-o", GRAMMAR),
    ("diff g.yaml 0 1 --lexicon other.tsv", "-o", f"{GRAMMAR} other.tsv"),
    ("draw g.yaml th", "-o", GRAMMAR),
    ("compile g.yaml -o g.far", "--depfile", GRAMMAR),
    ("compile g.yaml", "-o", GRAMMAR),
    ("distance --pairs pairs.tsv --metric costs.tsv", "-o", "pairs.tsv costs.tsv"),
    ("distance --matrix forms.txt", "-o", "forms.txt"),
    ("distance --phones small.yaml --metric costs.tsv", "--far", "small.yaml costs.tsv"),
    ("fit-metric pairs.tsv --metric costs.tsv", "-o", "pairs.tsv costs.tsv"),
    ("lookup --queries forms.txt -g g.yaml", "-o", f"{GRAMMAR} forms.txt"),
    ("evaluate g.yaml obs.tsv", "-o --html", f"{GRAMMAR} obs.tsv"),
    ("diagnose g.yaml obs.tsv", "-o --html", f"{GRAMMAR} obs.tsv"),
    ("score obs.tsv --reference natives.tsv", "-o", "obs.tsv natives.tsv"),
    ("identify obs.tsv -g g.yaml", "-o", f"{GRAMMAR} obs.tsv"),
    ("fit g.yaml obs.tsv", "-o", f"{GRAMMAR} obs.tsv"),
    ("learn obs.tsv --lexicon words.tsv --inventory phones.yaml", "-o", "obs.tsv words.tsv phones.yaml"),
    ("grade train obs.tsv --ratings ratings.tsv --reference natives.tsv", "-o", "obs.tsv ratings.tsv natives.tsv"),
    ("grade predict model.json obs.tsv", "-o", "model.json obs.tsv"),
    ("grade phones obs.tsv --ratings ratings.tsv --lexicon words.tsv", "-o", "obs.tsv ratings.tsv words.tsv"),
    ("export g.yaml -f mfa --lexicon other.tsv", "-o", f"{GRAMMAR} other.tsv"),
    ("export g.yaml -f far-bytes --inventory small.yaml", "-o", f"{GRAMMAR} small.yaml"),
    ("confusability g.yaml", "-o", GRAMMAR),
    ("symbols g.yaml other.tsv", "-o", f"{GRAMMAR} other.tsv"),
    ("map words.tsv small.yaml --table mine.tsv", "-o", "words.tsv small.yaml mine.tsv"),
    ("merge phones.yaml small.yaml", "-o", "phones.yaml small.yaml"),
    ("align recordings.tsv --speakers speakers.tsv --lexicon other.tsv", "-o --heard-lexicon --textgrids", SOUND),
    ("recognise recordings.tsv --speakers speakers.tsv --lexicon other.tsv", "-o --transcripts", SOUND),
    ("acoustics recordings.tsv --speakers speakers.tsv --lexicon other.tsv", "-o --html", SOUND),
]


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize(("line", "options", "inputs"), RUNS, ids=[run[0] for run in RUNS])
def test_no_output_replaces_an_input(project, fstc, line, options, inputs):
    if "model.json" in line:
        fstc("grade", "train", "obs.tsv", "--ratings", "ratings.tsv", "--lexicon", "words.tsv", "-o", "model.json")
    before = contents(project)
    for option in options.split():
        for name in inputs.split():
            result = fstc(*shlex.split(line), option, name, code=1)
            assert result.stderr.startswith(f"Error: {name}: ") and "replace" in result.stderr and not result.stdout
    assert contents(project) == before


def test_every_option_that_names_an_output_is_tried():
    def options(group, prefix):
        for name in group.list_commands(click.Context(group)):
            command = group.get_command(click.Context(group), name)
            if isinstance(command, click.Group):
                yield from options(command, f"{name} ")
            for option in command.params:
                if option.name == "output" or getattr(option.callback, "__name__", "") == "declared":
                    yield prefix + name, option.opts[0]

    tried = {(" ".join(line.split()[: 1 + line.startswith("grade")]), o) for line, own, _ in RUNS for o in own.split()}
    # `list` reads nothing, and `speak` needs a voice, so tests/voice tries it.
    assert set(options(commands, "")) - tried == {("list", "-o"), ("speak", "-o"), ("train-phones", "-o")}


@pytest.mark.parametrize("make", [os.symlink, os.link], ids=["symlink", "hard link"])
def test_an_input_is_known_by_any_path(project, fstc, make):
    make(project / "obs.tsv", "alias.tsv")
    (project / "sub").mkdir()
    before = contents(project)
    for output in ("alias.tsv", "sub/../obs.tsv", project / "obs.tsv"):
        assert "is an input" in fstc("evaluate", "g.yaml", "obs.tsv", "-o", output, code=1).stderr
    assert "is an input" in fstc("evaluate", "g.yaml", "alias.tsv", "-o", "obs.tsv", code=1).stderr
    assert contents(project) == before


def test_a_path_through_a_folder_that_is_yet_to_be_made_is_no_way_round(project, fstc):
    before = contents(project)
    assert "is an input" in fstc("evaluate", "g.yaml", "obs.tsv", "-o", "new/../obs.tsv", code=1).stderr
    with pytest.raises(FstcError, match="is an input"):
        fstcompile.fit("g.yaml", "obs.tsv").save("new/../obs.tsv")
    assert contents(project) == before


def test_two_outputs_cannot_share_a_file(project, fstc):
    assert "two outputs" in fstc("evaluate", "g.yaml", "obs.tsv", "-o", "new", "--html", "./new", code=1).stderr


def test_an_earlier_output_may_be_replaced(project, fstc):
    for _ in range(2):
        fstc("fit", "g.yaml", "obs.tsv", "-o", "fitted.yaml")
        fstcompile.fit("g.yaml", "obs.tsv").save("fitted.yaml")
        assert fstcompile.load("fitted.yaml").accents[-1] == "fitted"


WRITERS = {
    "write_variants": lambda path: fstcompile.write_variants("g.yaml", path),
    "loaded": lambda path: fstcompile.write_variants(fstcompile.load("g.yaml"), path, phones=["θ"]),
    "lexicon": lambda path: fstcompile.write_variants("de-en", path, lexicon=fstcompile.load_lexicon("words.tsv")),
    "save": lambda path: fstcompile.load("g.yaml").save(path),
    "draw": lambda path: fstcompile.draw("g.yaml", path, rule="th"),
    "export": lambda path: fstcompile.export_grammar("g.yaml", "mfa", path),
    "g2p": lambda path: fstcompile.train_g2p("words.tsv").save(path),
    "accent_lexicon": lambda path: fstcompile.accent_lexicon("g.yaml").save(path),
    "fit": lambda path: fstcompile.fit("g.yaml", "obs.tsv").save(path),
    "learn": lambda path: fstcompile.learn_grammar("obs.tsv", "words.tsv").save(path),
    "grader": lambda path: fstcompile.train_grader("obs.tsv", "ratings.tsv", lexicon="words.tsv").save(path),
    "evaluation": lambda path: fstcompile.write_evaluation_report(fstcompile.evaluate("g.yaml", "obs.tsv"), path),
    "diagnosis": lambda path: fstcompile.write_diagnosis_report(fstcompile.diagnose("g.yaml", "obs.tsv"), path),
}


@pytest.mark.parametrize("writer", WRITERS.values(), ids=WRITERS)
def test_the_library_protects_its_inputs_too(project, writer):
    before = contents(project)
    with pytest.raises(FstcError, match=r"words\.tsv: this file is an input"):
        writer("words.tsv")
    assert contents(project) == before


def shell(line):
    command = line.replace("fstc ", f"{sys.executable} -m fstcompile ")
    return subprocess.run(["bash", "-c", command], capture_output=True, text=True)


def test_standard_input_is_an_input_too(project):
    before = contents(project)
    assert "is an input" in shell("fstc apply g.yaml --lexicon - -o other.tsv < other.tsv").stderr
    assert contents(project) == before


@pytest.mark.parametrize("target", ["/dev/stdout >>", "/dev/stderr 2>>", "/dev/fd/5 5>>", "- >>"])
def test_a_descriptor_is_appended_to(project, target):
    Path("log").write_text("earlier\n")
    assert shell(f"fstc apply g.yaml bed -a 0 -o {target} log").returncode == 0
    assert Path("log").read_text().splitlines() == ["earlier", "word\taccent\tphones\tcost", "bed\t0\tb ˈɛ d\t0.0000"]


@pytest.mark.parametrize("line", ["apply g.yaml bed", "tree g.yaml", "distance a e --json", "--help"])
def test_a_full_standard_output_is_one_message(project, line):
    result = shell(f"fstc {line} > /dev/full")
    assert result.returncode == 1
    assert result.stderr.startswith("Error: ") and result.stderr.endswith("No space left on device\n")
    assert result.stderr.count("\n") == 1


@pytest.mark.parametrize(
    "line",
    [
        "cat g.yaml | fstc apply /dev/stdin path",
        "cat g.yaml | fstc apply - path",
        "fstc apply - path < g.yaml",
        "fstc apply <(cat g.yaml) path",
        "mkfifo pipe; cat g.yaml > pipe & fstc apply pipe path",
    ],
)
def test_a_grammar_may_come_from_a_pipe(project, fstc, line):
    assert shell(line).stdout == fstc("apply", "g.yaml", "path").stdout


def test_an_open_grammar_from_a_pipe_takes_new_phones(project):
    result = shell("""echo 'rules: {r: "[+voice -sonorant] -> [-voice]"}' | fstc apply - --phones 'ɣ a'""")
    assert result.stdout.splitlines()[1].split("\t")[2] == "x a"


@pytest.mark.parametrize("line", ["score obs.tsv --reference {}", "grade phones {} --ratings ratings.tsv"])
def test_a_file_of_either_kind_may_be_a_pipe(project, fstc, line):
    assert shell(f"fstc {line.format('<(cat natives.tsv)')}").stdout == fstc(*line.format("natives.tsv").split()).stdout
