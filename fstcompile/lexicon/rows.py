"""Cuts the lines of a lexicon into words, numbers and the text of their phones.

Plain, CMUdict, Kaldi and MFA lexicons differ only in what stands between the word and its phones. Where a line could
be cut in two ways, the phones decide, and a line that they leave in doubt is an error.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, islice

from fstcompile.errors import FstcError, Place, Problems, shortened
from fstcompile.io.cells import cells
from fstcompile.io.kinds import PHONE_COLUMNS, lexicon_header
from fstcompile.io.tables import Header, parse_number
from fstcompile.lexicon.doubts import Doubts, looks_like_a_word
from fstcompile.lexicon.entries import MAX_WORD_LENGTH

PROBABILITY_COLUMNS = ("probability", "prob")
VARIANT = re.compile(r"(.+)\((\d+)\)")

_BATCH_CHARACTERS, _BATCH_ROWS = 1 << 20, 1 << 15
_SAMPLE_LINES = 200
_NUMBER = r"(?:\d+[.,]?\d*|\.\d+)(?:[eE][-+]?\d+)?"
_NUMBERS = re.compile(rf"{_NUMBER}(?:\s+{_NUMBER}){{0,3}}\s+(?=\S)")
#: A digit is a phone in X-SAMPA, so there a number needs a decimal point or a column of its own.
_XSAMPA_NUMBERS = re.compile(rf"(?:\d+[.,]\d+\s+|{_NUMBER}\t\s*){{1,4}}(?=\S)")
#: What may hold a comma, semicolon or bar that separates nothing: a comment, a number, a quoted or Kaldi word, a click.
_NO_SEPARATOR = re.compile(r' #.*|\s\d+,\d+\s|^"[^"]*"|^\S+ \d\.\d+ |\|\\')
_HEADWORD = re.compile(r"(\w[\w'.-]*+)")
_SPACED_HEADWORD = re.compile(rf"{_HEADWORD.pattern}(?:\([2-9]\))?")
#: One form between slashes, or several as ipa-dict has them.
_FORM = re.compile(r"/([^/]*[^/\s][^/]*)/")
_SLASHED = re.compile(rf"{_FORM.pattern}(?:\s*[,;~]?\s*{_FORM.pattern})*\s*")
_TITLE_HINT = "a title must begin with ;;;"


@dataclass
class Batch:
    """Some entries in the order of the file. The numbers are kept by index, for those entries that have any."""

    words: list[str] = field(default_factory=list)
    texts: list[str] = field(default_factory=list)
    lines: list[int] = field(default_factory=list)
    probabilities: dict[int, float] = field(default_factory=dict)
    silences: dict[int, str] = field(default_factory=dict)
    errors: dict[int, FstcError] = field(default_factory=dict)
    """For the entries that proved to be bad only when the others were seen."""


class RowReader:
    """Bad lines go to `problems`, which should be one that skips."""

    def __init__(self, source: str, doubts: Doubts, problems: Problems) -> None:
        self.source, self.doubts, self.problems = source, doubts, problems
        self.numbers = _XSAMPA_NUMBERS if doubts.notation == "xsampa" else _NUMBERS
        self.separator, self.has_header = " ", False
        self.numbered: set[str] = set()
        """The headwords that end as `read(2)` does, and may be another word's further form."""

    def batches(self, text: str) -> Iterator[Batch]:
        if header := lexicon_header(text):
            yield from self._table(header, chain.from_iterable(_split_in_lots(text)))
            return
        start = 1
        for lines in _split_in_lots(text):
            if start == 1:
                self.separator = _separator(lines)
            batch = self._plain(lines, start)
            if self.separator == " ":
                batch.errors = self._cut_headwords(batch, lines, start)
            yield batch
            start += len(lines)

    def _table(self, header: Header, lines: Iterator[str]) -> Iterator[Batch]:
        self.separator, self.has_header, names = header.separator, True, header.names
        word, phones = map(names.index, header.required)
        weight = next((names.index(name) for name in PROBABILITY_COLUMNS if name in names), None)
        cost = names.index("cost") if "cost" in names else None  # `fstc apply` writes it, even for an empty form

        def is_entry(line: str) -> bool:
            row = cells(line, header.separator)
            if len(row) != len(names) or not (row[word] and row[phones]):
                return False
            return line.startswith(3 * header.separator) or self.doubts.are_phones(row[phones])

        above = list(islice(lines, header.line))
        for number, line in enumerate(above[:-1], 1):
            if not _is_comment(line) and is_entry(line):
                self._refuse(FstcError(f"this entry stands above the header of line {header.line}"), number)
        uncommented = ("" if line[:1] in "#;" and _is_comment(line) and not is_entry(line) else line for line in lines)
        batch = Batch()
        for number, row in header.rows(chain(above, uncommented), self.source, self.problems):
            try:
                probability = _probability(row[weight]) if weight is not None and row[weight] else None
                self._add(batch, row[word], row[phones], number, may_be_empty=cost is not None and bool(row[cost]))
                if probability is not None:
                    batch.probabilities[len(batch.words) - 1] = probability
            except FstcError as error:
                self._refuse(error, number)
            if len(batch.words) == _BATCH_ROWS:
                yield batch
                batch = Batch()
        yield batch

    def _plain(self, lines: list[str], start: int) -> Batch:
        batch, separator, usual = Batch(), self.separator, self.separator in "\t "
        headword = (_SPACED_HEADWORD if separator == " " else _HEADWORD).fullmatch
        words, texts, numbers = batch.words, batch.texts, batch.lines
        for number, line in enumerate(lines, start):
            word, _, text = line.partition(separator)
            # Most lines need no more than this, and the checks in `_line` would double the time.
            if (
                usual
                and (word.isalpha() or ((found := headword(word)) and (word := found[1])))
                and text >= ":"
                and "\t" not in text
                and "#" not in text
                and len(word) <= MAX_WORD_LENGTH
                and word != "word"
            ):
                words.append(word)
                texts.append(text)
                numbers.append(number)
                continue
            try:
                self._line(batch, line.strip(" \xa0"), number)
            except FstcError as error:
                self._refuse(error, number)
        return batch

    def _refuse(self, error: FstcError, number: int) -> None:
        self.problems.add(FstcError(error.cause, Place(self.source, number)))

    def _line(self, batch: Batch, line: str, number: int) -> None:
        if not line.strip(f" \t{self.separator}") or (_is_comment(line) and not self._names_its_mark(line)):
            return
        separator = "\t" if "\t" in line.strip() else self.separator
        if separator != " " and separator in line:
            row = cells(line, separator)
            word, *rest = [cell for cell in row if cell] or [""]
            word, text = (word, "\t".join(rest)) if rest or row[0] else ("", word)
            if separator == "," and len(rest) == 3 and (rest[0] + rest[1]).isdecimal():
                raise FstcError(f"{shortened(word)!r} has a decimal comma between commas; use a decimal point")
        else:
            word, *rest = line.split(None, 1) or [""]
            text, separator = "".join(rest).strip(), " "
        if word.casefold() == "word" and text.casefold() in PHONE_COLUMNS:
            return
        if word.casefold() == "word" and not batch.words and looks_like_a_word(text):
            raise FstcError(f"this header has {shortened(text)!r}; the column of forms must be named phones")
        if separator == " " != self.separator and not self.doubts.are_phones(self._numbers(text.partition(" #")[0])[1]):
            missing = "tab" if self.separator == "\t" else self.separator
            raise FstcError(f"{shortened(line)!r} has no {missing} after its word; {_TITLE_HINT}")
        self._add(batch, word, text, number, spaced=separator == " ")

    def _names_its_mark(self, line: str) -> bool:
        """Whether `# h æ ʃ` is the entry of `#`. A comment such as `# A` or `;;; zib z ɪ b` is none."""
        mark, _, rest = line.partition(self.separator)
        if mark not in ("#", ";;;") or self.separator not in "\t ":
            return False
        numbers, text = self._numbers(rest.strip())
        return bool(numbers or " " in text or (text and self.separator == "\t")) and self.doubts.are_phones(text)

    def _numbers(self, text: str) -> tuple[list[str], str]:
        found = self.numbers.match(text)
        return (found[0].replace(",", ".").split(), text[found.end() :]) if found else ([], text)

    def _add(
        self, batch: Batch, word: str, text: str, number: int, *, spaced: bool = False, may_be_empty: bool = False
    ) -> None:
        numbers, text = self._numbers(text) if text < ":" else ([], text)
        if " #" in text:
            text = self.doubts.without_comment(word, text, spaced)
        if word[:1] == "/" and text[:1] != "/" and " " not in text and _SLASHED.fullmatch(word):
            raise FstcError(f"{shortened(word)!r} looks like a form; the word must stand first")
        if text[:1] == "/" and _SLASHED.fullmatch(text):
            for form in _FORM.findall(text):
                self._add(batch, word, " ".join([*numbers, form.strip()]), number, spaced=spaced)
            return
        if not word or not (text or may_be_empty):
            hint = "" if batch.words or self.has_header else f"; {_TITLE_HINT}"
            raise FstcError(f"{shortened(word or text)!r} has no {'phones' if word else 'word'}{hint}")
        if "\t" in text and ((" " in text and self.separator == "\t") or not self.doubts.are_phones(text)):
            advice = "give each form a line of its own, or add a header that names word and phones"
            raise FstcError(f"{shortened(word)!r} has further columns; {advice}")
        if len(word) > MAX_WORD_LENGTH:
            raise FstcError(f"the word {shortened(word)!r} is longer than the limit of {MAX_WORD_LENGTH:,} characters")
        if word[-1] == ")" and (variant := VARIANT.fullmatch(word)):
            if spaced and not numbers and variant[2] != "1":
                word = variant[1]
            else:
                self.numbered.add(word)
        if numbers:
            batch.probabilities[len(batch.words)] = float(numbers[0])
            if len(numbers) == 4:
                batch.silences[len(batch.words)] = "\t".join(numbers[1:])
        batch.words.append(word)
        batch.texts.append(text)
        batch.lines.append(number)

    def _cut_headwords(self, batch: Batch, lines: list[str], start: int) -> dict[int, FstcError]:
        """In `big wig b ɪ ɡ w ɪ ɡ`, the first phone looks like a word, and no other entry has it further on."""
        firsts = {text.partition(" ")[0] for text in batch.texts}
        suspects = {token for token in firsts if looks_like_a_word(token) and not self.doubts.is_known(token)}
        if not suspects:
            return {}
        forms = {at: form for at, text in enumerate(batch.texts) if (form := text.split())}
        suspects -= {token for form in forms.values() if form[0] not in suspects for token in form[1:]}
        return {
            at: FstcError(f"{shortened(form[0])!r} is not one phone; put a tab between the headword and its phones")
            for at, form in forms.items()
            if form[0] in suspects and not looks_like_a_word(form[-1]) and "\t" not in lines[batch.lines[at] - start]
        }


def _probability(cell: str) -> float:
    value = parse_number(cell, "the probability")
    if value < 0:
        raise FstcError(f"the probability {cell} is negative")
    return value


def _split_in_lots(text: str) -> Iterator[list[str]]:
    start = 0
    while (stop := text.find("\n", start + _BATCH_CHARACTERS)) >= 0:
        yield text[start:stop].split("\n")
        start = stop + 1
    yield text[start:].split("\n")


def _is_comment(line: str) -> bool:
    return line.startswith((";;;", ";; ", "# ", "## ", "###")) or line in ("#", "##", ";;")


def _separator(lines: Iterable[str]) -> str:
    """What half of the first lines have. A comma comes last, since it may be a decimal one. A space is any space."""
    sample = list(islice((line.rstrip() for line in lines if line.strip() and not _is_comment(line)), _SAMPLE_LINES))
    bare = [_NO_SEPARATOR.sub(" ", line)[1:] for line in sample]
    counts = {"\t": sum("\t" in line.partition(" #")[0] for line in sample)}
    counts |= {separator: sum(separator in line for line in bare) for separator in ";|,"}
    return next((separator for separator, count in counts.items() if 2 * count >= max(len(sample), 1)), " ")
