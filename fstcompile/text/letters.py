"""Reads runs of letters: words, initials, initialisms, elisions, and the parts of codes and addresses."""

import re

from fstcompile.errors import FstcError
from fstcompile.lexicon.entries import MAX_WORD_LENGTH
from fstcompile.text.characters import CAPITAL, DIGIT, SMALL
from fstcompile.text.passage import Passage
from fstcompile.text.patterns import LOOK_BACK

# These run over shapes.
_WORD = re.compile(r"[aA]++(?:'[aA]++)*+")
_COMPOUND = re.compile(r"[aA']{1,40}+(?:-[aA']{1,40}+){1,4}+")
_INITIALS = re.compile(r"(?:A\.)++(?:A(?![aA0]))?|a(?:\.a(?![aA0]))++\.?")
_CASED_PART = re.compile(r"A+(?!a)|A?a++")
_LAST_CAPITALS = re.compile(r"(?<![aA0'])(A++(?:'A++)?),? \Z")
_NEXT_CAPITALS = re.compile(r",? (A++(?:'A++)?)(?![a0])")
_ADDRESS_PART = re.compile(r"[aA]++|0++|.")

_SHORTEST_PART = 3  # a shorter start, as in `McAdoo` or `eBay`, is no word of its own


def read_letters(passage: Passage, at: int) -> int:
    """Read what starts with a letter, and is neither an abbreviation nor an address."""
    found = _WORD.match(passage.shapes, at)
    assert found
    end = found.end()
    if end - at > MAX_WORD_LENGTH:
        raise _too_long(passage, at, end)
    return _compound(passage, at) or _initials(passage, at) or _word(passage, at, end)


def _compound(passage: Passage, at: int) -> int:
    found = _COMPOUND.match(passage.shapes, at)
    headword = found and passage.vocabulary.headword(passage.text[at : found.end()])
    return passage.add(headword, at, found.end()) if found and headword else 0


def _initials(passage: Passage, at: int) -> int:
    found = _INITIALS.match(passage.shapes, at)
    if not found or passage.text[at].swapcase() == passage.text[at]:
        return 0
    passage.say(passage.vocabulary.patterns.spelled(passage.text[at : found.end()]), at, found.end())
    return passage.close(found.end())


def _word(passage: Passage, at: int, end: int) -> int:
    vocabulary, word = passage.vocabulary, passage.text[at:end]
    if "'" not in word and (word.isupper() or _in_code(passage, at, end)) and not _is_mixed(word):
        return _part(passage, at, end)
    if passage.text[end : end + 1] == "." and (full := vocabulary.unclipped(word + ".")):
        return passage.close(passage.add(full, at, end + 1))
    if headword := vocabulary.headword(word):
        return passage.add(headword, at, end)
    if passage.spans or word != passage.given[at:end]:
        typed = passage.typed(at, end)
        if vocabulary.known(typed):
            return passage.add(typed, at, end)
    elided = word[: word.find("'") + 1]
    if elided and elided.lower() in vocabulary.data["elisions"]:
        return passage.add(elided, at, at + len(elided))
    return _unknown_word(passage, at, end)


def _unknown_word(passage: Passage, at: int, end: int) -> int:
    """Divide it where its case changes, as in `WinZip` and `DVDs`. Any other is left whole, to be guessed."""
    word, endings = passage.text[at:end], passage.vocabulary.endings
    ending = next((e for e in endings if word.endswith(e) and word.removesuffix(e)[-2:].isupper()), "")
    stem_end = end - len(ending)
    parts = list(_CASED_PART.finditer(passage.shapes, at, stem_end))
    if not passage.vocabulary.has_data or "'" in passage.text[at:stem_end] or stem_end - at < 2:
        return passage.add(word, at, end)
    if len(parts) == 2 and SMALL in parts[0][0] and len(parts[0][0]) < _SHORTEST_PART and SMALL in parts[1][0]:
        return passage.add(word, at, end)
    for part in parts:
        _part(passage, *part.span(), in_word=len(parts) > 1)
    return passage.attach(endings[ending], end) if ending else end


def _part(passage: Passage, at: int, end: int, in_word: bool = False) -> int:
    """Read letters of one case, as a word or one by one."""
    vocabulary, word = passage.vocabulary, passage.text[at:end]
    if _in_code(passage, at, end):
        spelled = vocabulary.is_code(word)
    elif in_word and not word.isupper():
        spelled = vocabulary.lacks_vowels(word) and not vocabulary.known(word)
    else:
        spelled = len(word) > 1 and word.isupper() and vocabulary.is_initialism(word, _in_run(passage, at, end))
    if spelled:
        return passage.say(vocabulary.patterns.spelled(word), at, end)
    return passage.add(vocabulary.headword(word) or word, at, end)


def _is_mixed(word: str) -> bool:
    return not (word.isupper() or word[1:] == word[1:].lower())


def _in_code(passage: Passage, at: int, end: int) -> bool:
    if DIGIT in (passage.shapes[at - 1 : at], passage.shapes[end : end + 1]):
        return True
    return "&" in (passage.text[at - 1 : at], passage.text[end : end + 1]) and SMALL not in passage.shapes[at:end]


def _in_run(passage: Passage, at: int, end: int) -> bool:
    """Whether capitals stand among words in capitals."""
    if passage.in_capitals:
        return end - at < len(passage.text) or passage.vocabulary.known(passage.text)
    beside = _LAST_CAPITALS.search(passage.shapes, at - LOOK_BACK, at), _NEXT_CAPITALS.match(passage.shapes, end)
    return any(found and passage.vocabulary.is_plain_word(passage.text[slice(*found.span(1))]) for found in beside)


def read_address(passage: Passage, at: int, stop: int) -> int:
    """Read a web or mail address, if one starts here and ends by `stop`."""
    vocabulary = passage.vocabulary
    names = vocabulary.data["addresses"]["symbols"]
    found = names and vocabulary.address.match(passage.text, at, stop)
    if not found:
        return 0
    for part in _ADDRESS_PART.finditer(passage.shapes, at, found.end()):
        typed = passage.text[part.start() : part.end()]
        if typed.isdecimal() and vocabulary.data["numbers"]:
            passage.say(vocabulary.patterns.numbers.digits(typed), *part.span())
        elif part[0][0] in (SMALL, CAPITAL):
            _address_word(passage, *part.span())
        elif name := names.get(typed) or vocabulary.data["symbols"].get(typed):
            passage.say(name, *part.span())
        elif part[0] in ",_'":
            passage.punctuate(typed, part[0] == ",")
        else:
            raise passage.error(typed, part.start())
    return found.end()


def _address_word(passage: Passage, at: int, end: int) -> None:
    vocabulary, word = passage.vocabulary, passage.text[at:end]
    if len(word) > MAX_WORD_LENGTH:
        raise _too_long(passage, at, end)
    if len(word) <= 2:
        spelled = passage.text[at - 1 : at] == "." or not vocabulary.is_plain_word(word.upper())
    else:
        spelled = vocabulary.lacks_vowels(word) or (not vocabulary.known(word) and vocabulary.is_code(word))
    if _is_mixed(word):
        _word(passage, at, end)
    elif spelled:
        passage.say(vocabulary.patterns.spelled(word), at, end)
    else:
        passage.add(word, at, end)


def _too_long(passage: Passage, at: int, end: int) -> FstcError:
    return passage.error(passage.text[at:end], at, f"it has more than the limit of {MAX_WORD_LENGTH:,} letters")
