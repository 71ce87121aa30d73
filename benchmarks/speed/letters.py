"""The non-native accents, which need a word's letters: compiling them, and whole lexicons beside pynini."""

import tempfile
from collections.abc import Iterator

import pynini

import fstcompile
from benchmarks import plain_pynini
from benchmarks.measure import FSTC, Row, best_time, process, timed
from fstcompile.io.files import GRAMMARS

#: pynini is timed on one word in this many, and its time multiplied.
PYNINI_SAMPLING = 50


def _whole_lexicon(name: str, accent: str) -> Row:
    """Our time includes aligning or reading the letters. pynini is handed its input ready."""
    grammar = fstcompile.load(name)
    lexicon, inputs = grammar.lexicon(), grammar.inputs
    some = lexicon.take(range(0, len(lexicon), PYNINI_SAMPLING))
    by_letters = grammar.manifest.accents[accent].reads == "letters"
    forms = (inputs.all_letters(some.words, accent) if by_letters else inputs.spelled(some.words, some.forms)).texts()
    fst, symbols = plain_pynini.detached(grammar.fst(accent))

    def word_by_word() -> list[str]:
        return [pynini.shortestpath(pynini.accep(form, token_type=symbols) @ fst).string(symbols) for form in forms]

    theirs = best_time(word_by_word, 2) * PYNINI_SAMPLING
    work = f"`pronounce_all`, {name} {accent} ({'by letters' if by_letters else 'with spelling'}), {lexicon.source}"
    return timed(work, lambda: grammar.pronounce_all(accent=accent)).beside("pynini, word by word", theirs, 5)


def run() -> Iterator[Row]:
    for name in ("es-en", "en-de", "de-fr"):
        yield _whole_lexicon(name, "3")
        yield _whole_lexicon(name, "4")
    for name in sorted(path.stem for path in GRAMMARS.glob("*-??.yaml")):
        with tempfile.TemporaryDirectory() as folder:
            command = ("env", f"FSTC_CACHE={folder}", *FSTC, "compile", name, "-o", f"{folder}/out.far")
            seconds, megabytes = process(*command, repeats=1)
        yield Row(f"`fstc compile {name}`, no cache (target: 3 s)", seconds, megabytes=megabytes)
