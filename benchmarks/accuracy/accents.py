"""The directions against real speakers, by the yardstick, and how often a level steps back from the one below."""

import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean

import fstcompile
from benchmarks.directions.portraits import steps_back
from benchmarks.directions.refit import without_held_out
from benchmarks.directions.speakers import ARCHIVE, ARCTIC, FIRST_LANGUAGES, Token, read_tokens
from benchmarks.measure import FSTC, Figure, yardstick

#: The directions that each mean is over. Gujarati and Thai have too few speakers to count.
SIXTEEN = [name for name in FIRST_LANGUAGES if name not in ("gu-en", "th-en", "learner-en")]
FIVE = ["de-en", "es-en", "fr-en", "it-en", "nl-en"]
MEANS = (ARCHIVE, "coverage", SIXTEEN, "66"), (ARCTIC, "coverage", SIXTEEN, "62"), (ARCHIVE, "accents", FIVE, "55")
UNMEASURED = ["en-de", "fr-de", "it-de", "en-fr", "de-fr", "it-fr"]
COMMANDS = {"coverage": ("export", "--format", "mfa", "-n", "4"), "accents": ("apply",)}
PARTS = "fitted", "held out"
LEXICON_STEP = 20


def _cut(data: Path, corpus: str, measure: str, output: str, tokens: Sequence[Token]) -> float:
    with tempfile.NamedTemporaryFile("w", encoding="utf-8", suffix=".tsv") as table:
        table.writelines("\t".join(row) + "\n" for row in [Token._fields, *tokens])
        table.flush()
        arguments = [tokens[0].l1, *["fold"] * (corpus == ARCTIC)]
        return float(100 * yardstick(data, measure, Path(table.name), output, *arguments)["cut"])


def _cuts(data: Path) -> Iterator[tuple[tuple[str, str, str, str], float]]:
    """By corpus, measure, part and direction."""
    grammars = without_held_out(data)
    for corpus in ARCHIVE, ARCTIC:
        parts, lexicon = read_tokens(data, corpus), str(data / corpus / "canonical.tsv")
        for name, l1 in FIRST_LANGUAGES.items():
            own = {part: [t for t in tokens if t.l1 == l1] for part, tokens in zip(PARTS, parts, strict=True)}
            for measure, command in COMMANDS.items() if own["fitted"] else ():
                arguments = [*FSTC, *command, grammars[name], "--lexicon", lexicon]
                output = subprocess.check_output(arguments, encoding="utf-8")
                for part in (part for part in PARTS if own[part]):
                    yield (corpus, measure, part, name), _cut(data, corpus, measure, output, own[part])


def run(data: Path) -> Iterator[Figure]:
    cuts = dict(_cuts(data))
    for corpus, measure, names, target in MEANS:
        for part in PARTS:
            own = [cuts[key] for name in names if (key := (corpus, measure, part, name)) in cuts]
            yield Figure(f"{corpus}, {measure}, {part}, mean of {len(own)}: cut, %", fmean(own), target=target)
    for key, cut in cuts.items():
        yield Figure(f"{', '.join(key)}: cut, %", cut)
    for name in [*FIRST_LANGUAGES, *UNMEASURED]:
        grammar = fstcompile.load(name)
        words = grammar.lexicon().take(range(0, len(grammar.lexicon()), LEXICON_STEP))
        for level, share in steps_back(grammar, words).items():
            by_letters = grammar.manifest.accents[level].reads == "letters"
            yield Figure(f"{name} {level}: words that step back, %", 100 * share, target="" if by_letters else "2")
