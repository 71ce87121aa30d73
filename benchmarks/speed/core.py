"""Applying and compiling grammars, beside foma and pynini."""

import os
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import pynini

import fstcompile
from benchmarks import generated, plain_pynini
from benchmarks.measure import FSTC, Row, best_time, process, timed, timed_command
from fstcompile.compiler.cascade import Compiler
from fstcompile.grammar.reader import read_definition
from fstcompile.phones.phone import split_stress

WORDS = 135_000
FLOOKUP = "foma's flookup"
#: pynini is timed on one word in this many, and its time multiplied.
PYNINI_SAMPLING = 10


def _flookup(folder: Path, load: str, words: list[str], expected: list[str]) -> float:
    """foma's time for the words, less its time to start. It must give the same outputs as we do."""
    (folder / "script").write_text(f"{load};\nsort in\nsave stack {folder}/foma.bin\n".replace("att;", "att"))
    subprocess.run(["foma", "-q", "-f", folder / "script"], check=True, capture_output=True)
    (folder / "words").write_text("\n".join(words) + "\n", encoding="utf-8")

    def look_up(source: str | Path, output: int = subprocess.DEVNULL) -> bytes:
        with open(source) as lines:
            return subprocess.run(
                ["flookup", "-i", "-x", "-w", "", folder / "foma.bin"], stdin=lines, stdout=output
            ).stdout

    if look_up(folder / "words", subprocess.PIPE).decode().split("\n")[: len(words)] != expected:
        raise RuntimeError("foma and fstcompile disagree")
    return best_time(lambda: look_up(folder / "words"), 7) - best_time(lambda: look_up(os.devnull), 7)


def _against_pynini(work: str, grammar: "fstcompile.Grammar", accent: str, forms: list[str], n: int) -> Row:
    fst = plain_pynini.detached(grammar.fst(accent))
    ours = timed(work, lambda: grammar.apply_all(forms, accent, n), 7)
    theirs = best_time(lambda: [plain_pynini.best(*fst, form, n) for form in forms[::PYNINI_SAMPLING]], 2)
    return ours.beside("pynini, word by word", theirs * PYNINI_SAMPLING, 20 if n == 1 else 10)


def _characters(forms: list[str], table: dict[str, str]) -> list[str]:
    return ["".join(table[phone] for phone in form.split()) for form in forms]


def _generated(folder: Path, cmudict: list[str]) -> Iterator[Row]:
    plain = [" ".join(split_stress(phone)[1] for phone in form.replace("ɔɪ", "ɔ").split()) for form in cmudict]
    for count, name, forms in ((30, "CMUdict", plain), (100, "generated words", generated.words(WORDS, seed=1))):
        rules = generated.rules(count, seed=count)
        grammar = fstcompile.load(generated.write_grammar(folder / f"{count}.yaml", rules))
        row = _against_pynini(f"`apply_all`, {count} generated rules, {name}", grammar, "default", forms, 1)
        expected = _characters(grammar.apply_all(forms).forms.texts(), generated.CHARACTERS)
        words = _characters(forms, generated.CHARACTERS)
        seconds = _flookup(folder, f"regex {generated.foma_regex(rules)}", words, expected)
        yield row.beside(FLOOKUP, seconds, 2)
        yield from _as_objects(partial(grammar.apply_all, forms), seconds)
        yield row
    grammar = fstcompile.load(generated.write_grammar(folder / "optional.yaml", generated.rules(40, 2, optional=0.5)))
    yield _against_pynini("`apply_all`, 5 best, 40 generated rules, half optional", grammar, "default", plain, 5)


def _de_en(folder: Path, cmudict: list[str]) -> Iterator[Row]:
    """foma has no weights, so it is given level 2's typical rules, as the transducer that we compile from them."""
    grammar = fstcompile.load("de-en")
    yield _against_pynini("`apply_all`, de-en 3, CMUdict", grammar, "3", cmudict, 1)
    yield _against_pynini("`apply_all`, 5 best, de-en 3, CMUdict", grammar, "3", cmudict, 5)
    typical = [
        f"{version.rule}: {version.name} 1"
        for version, setting in grammar.compiler.definition.active("2")
        if not setting.optional or (setting.probability or 0) > 0.5
    ]
    (folder / "typical.yaml").write_text(f"extends: de-en\naccents: {{typical: {{rules: {{{', '.join(typical)}}}}}}}\n")
    grammar = fstcompile.load(folder / "typical.yaml")
    fst = grammar.fst("typical")
    characters = {symbol: chr(0x100 + label) for label, symbol in enumerate(grammar.manifest.symbols)}
    names = ["@0@", *list(characters.values())[1:]]
    states = sorted(fst.states(), key=lambda state: state != fst.start())
    lines = [
        f"{at}\t{states.index(arc.nextstate)}\t{names[arc.ilabel]}\t{names[arc.olabel]}"
        for at, state in enumerate(states)
        for arc in fst.arcs(state)
    ]
    lines += [str(at) for at, state in enumerate(states) if fst.final(state) != pynini.Weight.zero("tropical")]
    (folder / "typical.att").write_text("\n".join(lines) + "\n", encoding="utf-8")
    expected = _characters(grammar.apply_all(cmudict, "typical").forms.texts(), characters)
    seconds = _flookup(folder, f"read att {folder}/typical.att", _characters(cmudict, characters), expected)
    search = partial(grammar.apply_all, cmudict, "typical")
    yield timed("`apply_all`, de-en 2's typical rules, CMUdict", search, 7).beside(FLOOKUP, seconds, 2)
    yield from _as_objects(search, seconds)


def _as_objects(search: Callable[[], "fstcompile.Variants"], flookup: float) -> Iterator[Row]:
    read = timed("The same, with each result read", lambda: [own[0].phones for own in search()], 7)
    yield read.beside(FLOOKUP, flookup, 1)
    yield timed("The same, with all results kept as objects", lambda: list(search()), 7).beside(FLOOKUP, flookup, 1)


def _compile_file(path: Path) -> None:
    """From the file to the arrays that are searched, with no cache."""
    Compiler(read_definition(path)).machine("default")


def _syllables(folder: Path) -> Iterator[Row]:
    forms = generated.words(WORDS, seed=1)
    for seed in (6, 7):
        path = generated.write_syllabic_grammar(folder / f"syllables-{seed}.yaml", 50, seed)
        plain = generated.write_grammar(folder / f"plain-{seed}.yaml", generated.rules(50, seed))
        work = f"50 rules with syllables and stress (seed {seed})"
        yield Row(f"Compile {work} (target: 3 s)", best_time(partial(_compile_file, path)))
        ours, without = (best_time(partial(fstcompile.load(own).apply_all, forms), 7) for own in (path, plain))
        yield Row(f"`apply_all`, {work}", ours, "50 rules without", without, 0.5)


def _compiling(folder: Path) -> Iterator[Row]:
    for seed in (3, 4):
        rules = generated.rules(100, seed)
        path = generated.write_grammar(folder / "100.yaml", rules)
        ours = best_time(partial(_compile_file, path))
        theirs = best_time(lambda rules=rules: generated.cdrewrite_cascade(rules), 2)
        yield Row(f"Compile 100 generated rules (seed {seed})", ours, "pynini's cdrewrite, left to right", theirs, 2)
    path = generated.write_grammar(folder / "500.yaml", generated.rules(500, seed=5))
    seconds, megabytes = process(
        "env", f"FSTC_CACHE={folder}/cold", *FSTC, "compile", path, "-o", folder / "500.far", repeats=1
    )
    yield Row("`fstc compile`, 500 generated rules, no cache (target: 15 s)", seconds, megabytes=megabytes)


def _processes(folder: Path, lexicon: "fstcompile.Lexicon") -> Iterator[Row]:
    far, once, tenfold = folder / "de-en.far", folder / "once.tsv", folder / "tenfold.tsv"
    fstcompile.load("de-en").save(far)
    once.write_text("".join(f"{word}\t{form}\n" for word, form in lexicon), encoding="utf-8")
    tenfold.write_text(once.read_text(encoding="utf-8") * 10, encoding="utf-8")
    theirs, _ = process(FSTC[0], plain_pynini.__file__, far, once, repeats=1)
    ours = timed_command("`fstc apply`, CMUdict at five levels", *FSTC, "apply", far, "--lexicon", once, repeats=3)
    yield ours.beside("a pynini script, same FAR", theirs, 3)
    for work, arguments in {
        "`fstc apply`, ten times that input": ("apply", far, "--lexicon", tenfold),
        "`fstc list`": ("list",),
        "`fstc --help`": ("--help",),
    }.items():
        seconds, megabytes = process(*FSTC, *arguments)
        yield Row(work, seconds, megabytes=megabytes)


def run() -> Iterator[Row]:
    lexicon = fstcompile.load_lexicon("cmudict")
    cmudict = lexicon.forms.texts()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        yield from _generated(folder, cmudict)
        yield from _de_en(folder, cmudict)
        yield from _compiling(folder)
        yield from _syllables(folder)
        yield from _processes(folder, lexicon)
