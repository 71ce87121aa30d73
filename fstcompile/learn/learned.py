"""The result of `learn_grammar`: rules with their evidence, which are saved as an ordinary grammar."""

import re
from dataclasses import dataclass
from typing import Any, NamedTuple

from fstcompile.errors import FstcError
from fstcompile.grammar.writer import write_grammar_file
from fstcompile.io.files import PathLike
from fstcompile.io.ledger import Derived, protect
from fstcompile.phones.inventory import Inventory


class Example(NamedTuple):
    """A word just before a rule, and just after it."""

    word: str
    before: str
    after: str


class LearnedRule(NamedTuple):
    name: str
    rewrite: str
    score: float
    """The edits that the rule saved, less those that it caused, with each word at its weight."""
    accuracy: float
    """The edits that it saved, as a share of those that it saved or caused."""
    examples: list[Example]


class Accuracy(NamedTuple):
    """How many rows there were, and the shares that were right with no rules and with them."""

    rows: int
    words_before: float
    words: float
    phones_before: float
    phones: float

    def __str__(self) -> str:
        return (
            f"{self.words:.1%} of {self.rows:,} right ({self.words_before:.1%} with no rules); "
            f"phones {self.phones:.1%} ({self.phones_before:.1%})"
        )


@dataclass(frozen=True, repr=False)
class Learned(Derived):
    rules: list[LearnedRule]
    inventory: Inventory
    classes: dict[str, str]
    min_score: float
    min_accuracy: float
    training: Accuracy
    held_out: Accuracy | None
    """On a slice of the words, with rules that were learned from the others alone."""
    predictions: dict[str, str]
    """What `rules` make of each canonical form of the data. Morpheme and syllable boundaries are left out."""
    unwritten: list[str]
    """The boundaries that canonical forms have and observed ones never do. A last rule deletes them."""
    lexicon: str
    skipped: list[FstcError]
    unsaid: int

    def __repr__(self) -> str:
        return f"<Learned: {len(self.rules):,} rules from {self.training.rows:,} rows>"

    def summary(self) -> str:
        count = f"{len(self.rules):,} {'rule' if len(self.rules) == 1 else 'rules'}"
        return "\n".join(
            [
                f"learned {count} (minimum score {self.min_score:g}, minimum accuracy {self.min_accuracy:g})",
                f"training: {self.training}",
                f"held out: {self.held_out or 'nothing'}",
            ]
        )

    def fields(self) -> dict[str, Any]:
        """The keys of the grammar file."""
        rules: dict[str, Any] = {rule.name: _entry(rule) for rule in self.rules}
        if self.unwritten:
            rewrites = [f"{boundary} -> ∅" for boundary in self.unwritten]
            rules["boundaries"] = {"rewrite": rewrites, "note": "The observed forms do not mark these."}
        named = {name for rule in self.rules for name in re.findall(r"[^\s\[\]{},=]+", rule.rewrite)}
        return {
            "description": f"Learned from {self.training.rows:,} transcriptions.",
            "phones": " ".join(self.inventory.phones),
            "open": True,
            "symbols": self.inventory.symbols or None,
            "features": self.inventory.features or None,
            "lexicon": self.lexicon or None,
            "classes": {name: members for name, members in self.classes.items() if name in named} or None,
            "rules": rules,
        }

    def save(self, path: PathLike) -> None:
        protect(path, self.made_from)
        write_grammar_file(path, self.fields(), self.summary())


def _entry(rule: LearnedRule) -> dict[str, Any]:
    words = ", ".join(example.word for example in rule.examples)
    return {
        "rewrite": rule.rewrite,
        "note": f"Score {round(rule.score, 1):g}, accuracy {rule.accuracy:.2f}"
        + (f", as in {words}." if words else "."),
        "examples": {example.before: example.after for example in rule.examples} or None,
    }
