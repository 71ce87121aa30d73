"""Reads a stretch of text that is more than a plain word.

At each place the first of these that fits is taken: the writer's markup, an abbreviation, a whole token that the
lexicon has, an address, and then whatever the character there starts.
"""

import re

from fstcompile.lexicon.entries import MAX_WORD_LENGTH
from fstcompile.text.characters import CAPITAL, DIGIT, PAUSE, PUNCTUATION, SMALL, SPACE, SYMBOL
from fstcompile.text.letters import read_address, read_letters
from fstcompile.text.passage import Passage
from fstcompile.text.patterns import Said, first_run
from fstcompile.text.words import Word

MAX_EDGE = 3
"""How many marks at either edge of a token may be part of its headword, and how many before it are looked past."""

_MARKUP = re.compile(r"\[([^\[\]]++)\]\((?:([\w-]++)\)|/([^/\[]*+)(/\))?)")
_TAG = re.compile(r"</?[A-Za-z][\w-]{0,30}(?: [\w-]{1,30}=[^<>]{0,200})? ?/?>")
_DIGITS = re.compile(r"\d+")
_GOES_ON = re.compile(r" ?[,;:]| [^\W_]")
_LETTER = SMALL + CAPITAL


def read_token(passage: Passage, at: int) -> int:
    """Read from a place to the next space, or to a later one if a pattern reaches past it."""
    shapes, start = passage.shapes, at
    stop, core_end = _ends(shapes, at)
    while at < stop:
        opening = at - start <= MAX_EDGE and not shapes[start:at].strip(PUNCTUATION)
        at = _step(passage, at, core_end, stop, opening)
        if at > stop:
            stop, core_end = _ends(shapes, at)
    return at


def _ends(shapes: str, at: int) -> tuple[int, int]:
    """Where a token ends, with and without the punctuation after it."""
    stop = shapes.find(SPACE, at)
    stop = len(shapes) if stop < 0 else stop
    return stop, at + len(shapes[at:stop].rstrip(PUNCTUATION))


def _step(passage: Passage, at: int, core_end: int, stop: int, opening: bool) -> int:
    text, shape, vocabulary = passage.text, passage.shapes[at], passage.vocabulary
    if text[at] == "[" and (end := _markup(passage, at)):
        return end
    patterns = vocabulary.patterns
    if shape in _LETTER:
        candidates = patterns.abbreviations(first_run(text, at))
        if shape == CAPITAL and passage.shapes[at + 1 : at + 2] != SMALL:
            candidates = candidates + patterns.starting["capital"]
    else:
        candidates = patterns.starting["digit"] if shape == DIGIT else patterns.at_symbol(text[at])
    said = patterns.first(candidates, text, at)
    end = _headword_end(passage, at, core_end, stop) if opening else 0
    if end and not _knows_better(passage, said, at, end):
        passage.add(text[at:end], at, end)
        return passage.close(end)
    if text[at] == "<" and (tag := _TAG.match(text, at)):
        raise passage.error(tag[0], at, "take the tag out, or give it an entry in the lexicon")
    may_be_address = shape in _LETTER + DIGIT and (opening or text[at - 1] in ':("') and _has_joint(text, at, core_end)
    if may_be_address and (end := read_address(passage, at, core_end)):
        return end
    if said and not (shape in _LETTER and _only_lexicon_can_say(passage, said, at)):
        return passage.expand(said, at)
    if shape in _LETTER:
        return read_letters(passage, at)
    return _digits(passage, at) if shape == DIGIT else _mark(passage, at)


def _has_joint(text: str, at: int, end: int) -> bool:
    """A quick sign of an address, which spares most tokens the full expression."""
    start = text[at : min(end, at + 80)]
    return "://" in start or ("." in start and start[-1:] != "." and not start[start.rfind(".") + 1 :].isdecimal())


def _markup(passage: Passage, at: int) -> int:
    """`[word](/phones/)` or `[word](reading)`."""
    found = _MARKUP.match(passage.text, at)
    if not found:
        return 0
    word, reading, phones, closed = found.groups()
    if not word.strip() or not (reading or (closed and phones.strip())):
        raise passage.error(found[0], at, "write a word and its phones as [word](/phones/)")
    if passage.shapes.startswith(("'" + SMALL, "'" + CAPITAL), found.end()):
        raise passage.error(found[0], at, "put the whole word, with its ending, inside the brackets")
    if reading:
        word = passage.vocabulary.headword(word) or word
    phones = passage.typed(*found.span(3)).strip() if phones else ""
    passage.words.append(Word(" ".join(word.split()), *found.span(1), phones=phones, reading=reading or ""))
    return found.end()


def _headword_end(passage: Passage, at: int, core_end: int, stop: int) -> int:
    """The end of the longest headword that is the whole token but for punctuation, and is not only letters."""
    text, known = passage.text, passage.vocabulary.known
    if core_end - at > MAX_WORD_LENGTH:
        return 0
    if core_end <= at:
        return stop if stop - at <= MAX_EDGE and text[at - 1 : at].strip() == "" and known(text[at:stop]) else 0
    for end in range(min(stop, core_end + MAX_EDGE), core_end - 1, -1):
        if not passage.shapes[at:end].strip(_LETTER):
            break
        if known(text[at:end]) and not _is_full_stop(passage, at, end):
            return end
    return 0


def _is_full_stop(passage: Passage, at: int, end: int) -> bool:
    """Whether a headword such as `in.` is here another one, with an initial's or a sentence's full stop."""
    text = passage.text
    bare = text[at : end - 1]
    if text[end - 1] != "." or "." in bare or not passage.vocabulary.known(bare):
        return False
    following = _GOES_ON.match(text, end)
    return passage.shapes[at : end - 1] == CAPITAL or not following or following[0][-1].isupper()


def _knows_better(passage: Passage, said: Said | None, at: int, end: int) -> bool:
    """Whether the language's data wins over a headword: by an abbreviation, or by reading more of the text."""
    if not said or said.end < end or (said.end == end and passage.shapes[at] not in _LETTER):
        return False
    return passage.vocabulary.can_say(said.words)


def _only_lexicon_can_say(passage: Passage, said: Said, at: int) -> bool:
    vocabulary = passage.vocabulary
    return not vocabulary.can_say(said.words) and vocabulary.known(passage.text[at : said.end].rstrip("."))


def _digits(passage: Passage, at: int) -> int:
    """Digits that no pattern reads."""
    found = _DIGITS.match(passage.text, at)
    assert found
    if passage.vocabulary.data["numbers"]:
        return passage.say(passage.vocabulary.patterns.numbers.read(found[0]), at, found.end())
    if len(found[0]) <= MAX_WORD_LENGTH and passage.vocabulary.known(found[0]):
        return passage.add(found[0], at, found.end())
    raise passage.error(found[0], at)


def _mark(passage: Passage, at: int) -> int:
    """A symbol or a punctuation mark that no pattern reads."""
    text, shapes, vocabulary = passage.text, passage.shapes, passage.vocabulary
    mark, shape = text[at], shapes[at]
    if mark in vocabulary.data["symbols"]:
        return passage.say(vocabulary.data["symbols"][mark], at, at + 1)
    if shape == SYMBOL:
        if not vocabulary.known(mark):
            raise passage.error(mark, at)
        return passage.add(mark, at, at + 1)
    if mark == "'" and passage.words and passage.words[-1].end == at:
        ending = mark + first_run(text, at + 1)
        if ending in vocabulary.endings:
            return passage.attach(vocabulary.endings[ending], at + len(ending))
    passage.punctuate(mark, shape in PAUSE + "." or (mark == "-" and _is_dash(shapes, at)))
    return at + 1


def _is_dash(shapes: str, at: int) -> bool:
    """A hyphen is typed for a dash if it is doubled, or touches no word."""
    around = shapes[at - 1 : at] + shapes[at + 1 : at + 2]
    return "-" in around or (SPACE in around and not around.strip(SPACE + PUNCTUATION))
