"""A word of running text, as it is said."""

from typing import NamedTuple


class Word(NamedTuple):
    """`$5` is two of these, `five` and `dollars`, and both have the place of the whole token."""

    text: str
    """What to look up. A word that was typed keeps its case."""
    start: int
    end: int
    """Its token is `text[start:end]` of the text as it was given."""
    after: str = ""
    """The punctuation between it and the next word, without spaces."""
    pause: bool = False
    """Whether its phrase ends here. The last word's always does."""
    phones: str = ""
    """Those that the writer gave for it, as typed."""
    reading: str = ""
    """The name or number of the reading that the writer chose."""
