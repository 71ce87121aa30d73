"""Fits the directions in a folder of grammars, to all the speakers or without those who are held out."""

import atexit
import shutil
import tempfile
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

import fstcompile
from benchmarks.directions.evidence import Evidence
from benchmarks.directions.fitting import fit, rivals
from benchmarks.directions.paths import likely_paths
from benchmarks.directions.settings import habits_in, write_numbers
from benchmarks.directions.speakers import ARCHIVE, ARCTIC, FIRST_LANGUAGES, Token, read_tokens, sample
from fstcompile.io.files import GRAMMARS

#: The paths that are kept of each word at each level. Few words have many rules, and those weigh little.
PATHS = {ARCHIVE: 100, ARCTIC: 40}
#: Typical forms are kept best in every so many of the lexicon's words, against so many paths.
LEXICON_STEP, RIVAL_PATHS = 400, 12


def refit(path: Path, data: Path, tokens: Mapping[str, Sequence[Token]]) -> int:
    """Rewrites a direction's numbers in its file, and says how many it has. `tokens` are those of each corpus."""
    grammar, habits = fstcompile.load(path), habits_in(path)
    words = grammar.lexicon()
    examples = [e.given for accent in grammar.compiler.definition.accents.values() for e in accent.examples]
    entries = [*range(0, len(words), LEXICON_STEP), *(words.find(word)[0] for word in examples)]
    paths, evidence = [likely_paths(grammar, words.take(entries), habits, RIVAL_PATHS)], []
    for corpus, own in tokens.items():
        heard = sample(data, corpus, own, FIRST_LANGUAGES[path.stem])
        lexicon = grammar.lexicon(heard.lexicon)
        lexicon = lexicon.take([lexicon.find(word)[0] for word in heard.heard])
        paths.append(likely_paths(grammar, lexicon, habits, PATHS[corpus]))
        evidence.append(Evidence(paths[-1], list(lexicon), heard))
    probabilities, shares = fit(habits, evidence, rivals(paths))
    write_numbers(path, dict(zip(habits, probabilities.tolist(), strict=True)), shares.tolist())
    return len(probabilities) + len(shares)


@cache
def without_held_out(data: Path) -> dict[str, str]:
    """The path of a copy of each direction, whose numbers owe nothing to the held-out speakers and words."""
    folder = Path(tempfile.mkdtemp())
    atexit.register(shutil.rmtree, folder)
    shutil.copytree(GRAMMARS, folder, dirs_exist_ok=True)
    tokens = {corpus: read_tokens(data, corpus)[0] for corpus in PATHS}
    paths = {name: folder / f"{name}.yaml" for name in FIRST_LANGUAGES}
    for path in paths.values():
        refit(path, data, tokens)
    return {name: str(path) for name, path in paths.items()}
