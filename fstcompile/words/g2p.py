"""Trains a letter-to-sound model on a lexicon, measures it, and saves and loads it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from fstcompile.engine.lexicons import load_lexicon
from fstcompile.errors import FstcError, Place, Problems, located, shortened
from fstcompile.g2p.accuracy import Accuracy, accuracy, held_out
from fstcompile.g2p.archive import read_model, write_model
from fstcompile.g2p.model import Model
from fstcompile.g2p.training import ALIGNABLE, train
from fstcompile.io.files import PathLike
from fstcompile.io.ledger import Derived, protect, remembers_inputs
from fstcompile.lexicon.entries import Lexicon
from fstcompile.runtime.search import Variant, Variants

if TYPE_CHECKING:
    import pynini

MAX_HELD_OUT = 0.5


@dataclass(frozen=True)
class G2P(Derived):
    """A letter-to-sound model. After training, it has its `accuracy`.

    One that was just trained has its `accuracy` on held-out words, unless there were none, and lists the entries that
    were `skipped` as unreadable and those that were left `unaligned`.
    """

    model: Model
    accuracy: Accuracy | None = None
    skipped: Sequence[FstcError] = ()
    unaligned: Sequence[FstcError] = ()

    def guess(self, word: str, n: int = 1) -> list[Variant]:
        """Guess a word's `n` likeliest forms.

        A word with no form is an error.
        """
        return self.guess_all([word], n)[0]

    def guess_all(self, words: Iterable[str], n: int = 1, *, skip_bad: bool = False) -> Variants:
        """Guess many words.

        With `skip_bad`, a word that cannot be read has an empty list.
        """
        words = [words] if isinstance(words, str) else list(words)
        guesses = self.model.guess(words, n)
        if not skip_bad and len(unread := np.flatnonzero(np.diff(guesses.offsets) == 0)):
            raise self.model.why_unreadable(words[unread[0]])
        return guesses

    def fst(self) -> "pynini.Fst":
        """Returns the model as a `pynini.Fst`.

        It goes from lower-case characters to phones, and has symbol tables.
        """
        from fstcompile.g2p.transducer import transducer

        return transducer(self.model)

    def save(self, path: PathLike) -> None:
        """Write the model as a FAR.

        `load_g2p`, `fstc apply` and pynini read it.
        """
        protect(path, self.made_from)
        write_model(path, self.model)

    def summary(self) -> str:
        entries = self.model.entries
        left = f"; {len(self.unaligned):,} could not be aligned" if self.unaligned else ""
        return f"trained on {entries:,} {'entry' if entries == 1 else 'entries'}{left}"


@remembers_inputs
def train_g2p(
    lexicon: PathLike | Lexicon,
    *,
    hold_out: float = 0.1,
    ipa: bool = False,
    notation: str = "ipa",
    skip_bad: bool = False,
) -> G2P:
    """Train a letter-to-sound model on a lexicon.

    Its `accuracy` is that of a second model, on the share `hold_out` of the words, which that one is trained without.
    It writes a file's symbols as typed. With `ipa`, or if the file has no spaces between phones, it writes IPA.
    """
    if not 0 <= hold_out <= MAX_HELD_OUT:
        raise FstcError(f"the share to hold out must be from 0 to {MAX_HELD_OUT}, not {hold_out}")
    entries = None if ipa else _as_typed(lexicon, notation)
    if entries is None:
        entries = load_lexicon(lexicon, notation=notation, skip_bad=True)
    problems = Problems(skip_bad or entries is lexicon)
    problems.add(*entries.skipped)
    problems.require(entries, FstcError("the lexicon has no entries", Place(entries.source)))
    with located(Place(entries.source)):
        model = train(entries.words, entries.forms)
    unaligned = [
        FstcError(f"{shortened(entries.words[entry])}: an entry needs {ALIGNABLE}", entries.place(entry))
        for entry in model.unaligned
    ]
    return G2P(model, _held_out_accuracy(entries, model, hold_out), problems.skipped, unaligned)


@remembers_inputs
def load_g2p(path: PathLike) -> G2P:
    """Open a saved letter-to-sound model."""
    return G2P(read_model(path))


def _as_typed(lexicon: PathLike | Lexicon, notation: str) -> Lexicon | None:
    """The lexicon in its own symbols, or None if its forms have no spaces. Each word is then about one symbol."""
    try:
        entries = load_lexicon(lexicon, notation=notation, skip_bad=True, verbatim=True)
    except FstcError:  # so many symbols may pass their limit; any other error comes again
        return None
    text, symbols = " ".join(entries.words), len(entries.forms.labels)
    words, letters = text.count(" ") + 1, len(text) - text.count(" ")
    return None if symbols < 1.5 * words and 2 * symbols < letters else entries


def _held_out_accuracy(lexicon: Lexicon, whole: Model, share: float) -> Accuracy | None:
    held = held_out(lexicon.words, share)
    usable = ~held
    usable[list(whole.unaligned)] = False
    if not (held.any() and usable.any()):
        return None
    seen, unseen = lexicon.take(np.flatnonzero(usable)), lexicon.take(np.flatnonzero(held))
    return accuracy(train(seen.words, seen.forms), unseen.words, unseen.forms)
