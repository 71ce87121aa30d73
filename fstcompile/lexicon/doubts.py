"""Tells phones from words and comments, where the layout of a lexicon's line does not."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from fstcompile.errors import FstcError
from fstcompile.phones.alphabets import FROM_ARPABET
from fstcompile.phones.inventory import IPA, Inventory

_LONGEST_OWN_SYMBOL = 4
_SPELLING = re.compile(r"[A-Z]?[a-z'-]+|[A-Z'-]+")
#: A vowel letter with two more letters, or with a consonant letter that is no glide: seldom the name of one phone.
_SYLLABLE = re.compile(r"(?=.*[aeiou])(?:.{3}|.*[^aeioujwy])", re.IGNORECASE)
_PROSE = re.compile(r"\W*[A-Za-z][a-z]+\W*")


def looks_like_a_word(token: str) -> bool:
    """True for `wig`, `of` and `Café`; false for `ts`, `aj`, `dZ` and `wɪɡ`."""
    letters = "".join(letter for letter in unicodedata.normalize("NFD", token) if not "\u0300" <= letter <= "\u030c")
    return bool(_SPELLING.fullmatch(letters) and _SYLLABLE.match(letters))


def is_lower_case_arpabet(texts: Iterable[str]) -> bool:
    tokens = {token for text in texts for token in text.split() if token[0].isalpha()}
    known = all(token.upper() in FROM_ARPABET for token in tokens)
    return known and any(len(token) > 1 and token.islower() and IPA.find(token) is None for token in tokens)


class Doubts(NamedTuple):
    inventory: Inventory
    notation: str
    verbatim: bool
    """Whether the file may have symbols of its own."""

    def is_known(self, token: str) -> bool:
        """Whether a token is one phone or boundary."""
        try:
            return token.upper() in FROM_ARPABET or len(self.inventory.split(token, self.notation)) == 1
        except FstcError:
            return False

    def are_phones(self, text: str) -> bool:
        """Whether each token is one phone, so that none can be a word or a whole form."""
        return all(self.is_known(token) or self._is_own_symbol(token) for token in text.split())

    def _is_own_symbol(self, token: str) -> bool:
        return (
            self.verbatim and len(token) <= _LONGEST_OWN_SYMBOL and not (token.isdecimal() or looks_like_a_word(token))
        )

    def without_comment(self, word: str, text: str, spaced: bool) -> str:
        """`#` stands between the words of a phrase, and before a comment. A comment is not written as phones are.

        A line is `spaced` if no separator follows its word.
        """
        form, *parts = text.split(" #")
        for part in parts:
            if self._is_comment(word, form, part, spaced):
                break
            form += f" #{part}"
        return form

    def _is_comment(self, word: str, form: str, part: str, spaced: bool) -> bool:
        before, after = form.replace("#", " ").split(), part.split()
        if not after:
            return spaced
        if self.notation != "xsampa" and all(token in FROM_ARPABET for token in before):
            return after[0] not in FROM_ARPABET
        if spaced:
            return part[0] != " " or not self.are_phones(part)
        has_prose = any(_PROSE.fullmatch(token) and not self.are_phones(token) for token in after)
        return has_prose and " " not in word and self.are_phones(form)
