"""A language's text.yaml."""

from pathlib import Path

import pytest

from fstcompile.errors import FstcError
from fstcompile.text.tokens import Tokeniser

SMALL = """\
format: 1
numbers:
  cardinal: {0: nul, 1: unu, 2: du, 3: tri, 10: "dek {rest}", 20: "{count}+dek {rest}"}
  ordinal: {0: "{whole:cardinal:a}"}
endings:
  a: {"": a}
fields:
  number: '\\d{1,2}'
tables:
  unit: {m: metro | metroj}
patterns:
  digit:
    - {match: "{number}-a", say: "{number:ordinal}"}
    - {match: "{number} {unit}", say: "{number} {unit:number}"}
symbols: {"&": kaj}
lead_ins:
  d-ro: doktoro
"""


def tokeniser(write, text):
    return Tokeniser(Path(write("own/text.yaml", text)).parent, {"dudek"}.__contains__)


def test_a_new_language_is_only_data(write):
    words = tokeniser(write, SMALL).words("d-ro 3-a & 1 m, 23 m, 32")
    assert " ".join(word.text for word in words) == "doktoro tria kaj unu metro dudek tri metroj tri dek du"


def test_an_edit_is_seen(write):
    assert tokeniser(write, SMALL).words("&")[0].text == "kaj"
    assert tokeniser(write, SMALL.replace("kaj", "plus")).words("&")[0].text == "plus"


def test_every_key_may_be_left_out(write):
    reader = tokeniser(write, "format: 1\n")
    assert [word.text for word in reader.words("BBC, a.b.com")] == ["BBC", "a", "b", "com"]
    with pytest.raises(FstcError, match="cannot read '5'"):
        reader.words("5")


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ("format: 1", "format: 2", 1, "less than or equal to 1"),
        ("symbols:", "symbol_s:", 15, "did you mean 'symbols'"),
        ("0: nul, ", "", 3, "needs a rule for 0"),
        ("10:", "ten:", 3, "'ten' is not a base"),
        ("dek {rest}", "dek {reste}", 3, "unknown part 'reste'"),
        ("cardinal:a}", "cardinal:b}", 4, "unknown ending 'b'"),
        ("whole:cardinal:a", "whole", 4, "never ends"),
        ("\\d{1,2}", "(\\d", 8, "not a regular expression"),
        ("\\d{1,2}", "{number}", 8, "contains itself"),
        ("| metroj", "| metroj | female", 10, "unknown number style 'female'"),
        ('"{number}-a"', '"{numbr}-a"', 13, "unknown field 'numbr'"),
        ("{number:ordinal}", "{unit}", 13, "match has no {unit}"),
        ("{number:ordinal}", "{number:ordnal}", 13, "did you mean 'ordinal'"),
        ("{unit:number}", "{unit:count}", 14, "unknown field 'count'"),
        ("d-ro:", "1-ro:", 17, "starts with a letter"),
        ("doktoro", "", 17, "at least 1 character"),
    ],
)
def test_a_mistake_names_its_line(write, old, new, line, message):
    with pytest.raises(FstcError) as caught:
        tokeniser(write, SMALL.replace(old, new, 1))
    assert f"text.yaml:{line}: " in str(caught.value)
    assert message in str(caught.value)
