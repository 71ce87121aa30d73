"""Fits each direction into English to the speakers who are not held out, and writes its probabilities in place."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import click

import fstcompile
from benchmarks.directions.fitting import Coverage, fit, rivals
from benchmarks.directions.paths import likely_paths
from benchmarks.directions.settings import Habit, habits_in, write_probabilities
from benchmarks.directions.speakers import ARCHIVE, ARCTIC, FIRST_LANGUAGES, Token, read_tokens, sample
from fstcompile.io.files import GRAMMARS

#: The paths that are kept of each word at each level. Few words have many rules, and those weigh little.
PATHS = {ARCHIVE: 150, ARCTIC: 60}
#: Typical forms are kept best in every so many of the lexicon's words, against so many paths.
LEXICON_STEP, RIVAL_PATHS = 400, 16


def fitted(name: str, data: Path, tokens: Mapping[str, Sequence[Token]]) -> dict[Habit, float]:
    grammar, habits = fstcompile.load(name), habits_in(GRAMMARS / f"{name}.yaml")
    words = grammar.lexicon()
    examples = [e.given for accent in grammar.compiler.definition.accents.values() for e in accent.examples]
    entries = [*range(0, len(words), LEXICON_STEP), *(words.find(word)[0] for word in examples)]
    paths, coverages = [likely_paths(grammar, words.take(entries), habits, RIVAL_PATHS)], []
    for corpus, own in tokens.items():
        heard = sample(data, corpus, own, FIRST_LANGUAGES[name])
        lexicon = grammar.lexicon(heard.lexicon)
        lexicon = lexicon.take([lexicon.find(word)[0] for word in heard.heard])
        paths.append(likely_paths(grammar, lexicon, habits, PATHS[corpus]))
        coverages.append(Coverage(paths[-1], list(lexicon), heard))
    return dict(zip(habits, fit(habits, coverages, rivals(paths)).tolist(), strict=True))


@click.command()
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("names", nargs=-1, type=click.Choice(list(FIRST_LANGUAGES)))
def main(data: Path, names: tuple[str, ...]) -> None:
    tokens = {corpus: read_tokens(data, corpus)[0] for corpus in PATHS}
    for name in names or FIRST_LANGUAGES:
        probabilities = fitted(name, data, tokens)
        write_probabilities(GRAMMARS / f"{name}.yaml", probabilities)
        click.echo(f"{name}: {len(probabilities)} probabilities")


if __name__ == "__main__":
    main()
