"""The lexicons that packages install. Each is described by a file in `lexicons/installed`."""

import tomllib
from contextlib import closing
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from fstcompile.errors import FstcError, Place, missing_extra
from fstcompile.io.files import LEXICONS, bundled, read_text
from fstcompile.io.ledger import note_inputs
from fstcompile.lexicon.entries import Lexicon, folded
from fstcompile.phones.forms import Forms

INSTALLED = LEXICONS / "installed"


class Description(NamedTuple):
    """The keys of a description. It is TOML since every run reads it, and a YAML parser is slow to import."""

    package: str
    file: str
    """A path in the package: a lexicon file or, with `query`, an SQLite database."""
    query: str = ""
    """Gives each word and its phones."""
    extra: str = ""
    """The extra that installs the package, unless it is always there."""
    first: str = ""
    """A bundled lexicon whose words stand first, and in the place of the package's."""
    corrections: str = ""
    """A lexicon file, beside the description, whose words also take the place of the package's."""
    mapping: str = ""
    """A grammar, beside the description, that rewrites the package's phones."""
    language: str = ""
    """How text is read, unless a grammar says."""


def package_file(package: str, name: str) -> Path | None:
    """A data file of an installed package, found without running any of the package's code."""
    spec = find_spec(package)
    return Path(spec.origin).parent / name if spec and spec.origin else None


def installed_names() -> list[str]:
    return bundled(INSTALLED, ".toml")


def read_description(name: str) -> Description:
    path = INSTALLED / f"{name}.toml"
    try:
        return Description(**tomllib.loads(read_text(path)))
    except (tomllib.TOMLDecodeError, TypeError) as error:
        raise FstcError(f"this is not a description of a lexicon ({error})", Place(str(path))) from None


def is_installed(name: str) -> bool:
    described = read_description(name)
    return bool(package_file(described.package, described.file))


def stand_in(name: str, *, partial: bool) -> Lexicon | None:
    """None if the lexicon's package is installed. Otherwise its first words if a part will do, or else an error."""
    if is_installed(name):
        return None
    described = read_description(name)
    error = _missing(name, described)
    if not (partial and described.first):
        raise error
    return replace(_first_words(described), source=name, lines=None, shortfall=error.cause, language=described.language)


def installed_lexicon(name: str) -> Lexicon:
    """The words that stand first, and then the package's others."""
    from fstcompile.lexicon.reader import parse_lexicon

    described = read_description(name)
    path = package_file(described.package, described.file)
    if not path:
        raise _missing(name, described)
    lexicon = parse_lexicon(_queried(path, described) if described.query else read_text(path), name)
    if described.mapping:
        lexicon = replace(lexicon, forms=_mapped(lexicon, INSTALLED / described.mapping))
    if not described.first:
        return replace(lexicon, language=described.language)
    first = _first_words(described)
    taken = set(map(folded, first.words))
    rest = lexicon.take([at for at, word in enumerate(lexicon.words) if folded(word) not in taken])
    forms = Forms.concatenate([first.forms, rest.forms]).compacted()
    return Lexicon(name, [*first.words, *rest.words], forms, language=described.language)


def _missing(name: str, described: Description) -> FstcError:
    if not described.extra:
        return FstcError(f"the {described.package} package is missing; run: pip install {described.package}")
    return missing_extra(described.extra, f"the {name} lexicon" + (described.first and f" beyond {described.first}"))


def _first_words(described: Description) -> Lexicon:
    from fstcompile.lexicon.reader import read_lexicon

    first = read_lexicon(LEXICONS / f"{described.first}.tsv")
    if not described.corrections:
        return first
    corrected = read_lexicon(INSTALLED / described.corrections)
    return first.plus(corrected.words, corrected.forms)


def _queried(path: Path, described: Description) -> str:
    """The rows of the query, as the lines of a lexicon file."""
    import sqlite3

    note_inputs(path)
    try:
        with closing(sqlite3.connect(f"{path.absolute().as_uri()}?immutable=1", uri=True)) as database:
            return "\n".join(map("\t".join, database.execute(described.query)))
    except sqlite3.Error as error:
        cause = f"cannot read the word list ({error}); reinstall {described.package}"
        raise FstcError(cause, Place(str(path))) from None


def _mapped(lexicon: Lexicon, mapping: Path) -> Forms:
    from fstcompile.compiler.cached import YamlSource
    from fstcompile.compiler.compiled import Compiled

    return Compiled(YamlSource(mapping)).rewrite(lexicon.forms, words=lexicon.words).compacted()
