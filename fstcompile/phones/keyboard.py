"""The characters of IPA with their names, for those who have no keys for them."""

from typing import NamedTuple

from fstcompile.phones.alphabets import TO_XSAMPA
from fstcompile.phones.chart import data_rows

_PROSODY = {
    **{"ˈ": "primary stress", "ˌ": "secondary stress"},
    **{"˥": "extra high tone letter", "˦": "high tone letter", "˧": "mid tone letter"},
    **{"˨": "low tone letter", "˩": "extra low tone letter"},
}


class Key(NamedTuple):
    symbol: str
    name: str
    xsampa: str
    group: str


def ipa_keys() -> list[Key]:
    """List the letters of IPA, and the marks that X-SAMPA has."""
    rows = [(row[0], row[1], "vowels" if "vowel" in row[1] else "consonants") for row in data_rows("letters.tsv")]
    rows += [(symbol, name, "marks") for symbol, name in _PROSODY.items()]
    marks = ((chr(int(row[0].split()[0], 16)), row[1].removesuffix("-mark")) for row in data_rows("marks.tsv"))
    rows += [(symbol, name.replace("-", " "), "marks") for symbol, name in marks if symbol in TO_XSAMPA]
    return [Key(symbol, name, TO_XSAMPA.get(symbol, ""), group) for symbol, name, group in rows]
