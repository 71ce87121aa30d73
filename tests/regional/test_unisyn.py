"""The entries here are invented."""

import pytest

import fstcompile
from fstcompile import FstcError


@pytest.mark.parametrize(
    ("pronunciation", "coding"),
    [
        ("{ g l * ah th }> s >", "ɡ l ˈBATH θ + s"),
        ("< ~ uh n <.{ t y * uu n }.> @r r >", "ˌSTRUT n + t YOD ˈGOOSE n + lettER caR"),
        ("{ v * a l . y uu }", "v ˈTRAP l j GOOSE"),
        ("{ hw * ar r . r iy == d - o r k }", "WH ˈSTART caR ɹ happY d LOT caR k"),
        ("{ n * ouw }", "n ˈGOAT"),
        ("{ t * ae }> d >", "t ˈPRICE + d"),
        ("{ n [y] * iu }", "n YOD ˈGOOSE"),
        ("{ AE1 . d * i@ }", "PRICE d ˈFLEECE commA"),
        ("{ f * aer r }", "f ˈPRICE caR"),
        ("{ b * a r l! }", "b ˈTRAP ɹ commA l"),
    ],
)
def test_codings(write, pronunciation, coding):
    lexicon = fstcompile.load_lexicon(write("unilex", f"blim:1,noun:NN: {pronunciation} :{{blim}}:3\r\n"))
    assert list(lexicon) == [("blim", coding)]


def test_english_reads_it(fstc, write):
    path = write("unilex", "glaths::NNS: { g l * ah th }> s > :{glath}>s>:3\n")
    assert "glaths\trp\tɡ l ˈɑː θ s" in fstc("apply", "english", "--lexicon", path, "-a", "rp").stdout


def test_bad_entries(write):
    path = write("unilex", "ab::NN: { * a b } :{ab}:1\nob::NN: { * oz b } :{ob}:1\nub::NN\n")
    with pytest.raises(FstcError, match="unilex:2: ob: no keysymbol for 'oz'"):
        fstcompile.load_lexicon(path)
    assert [error.place.line for error in fstcompile.load_lexicon(path, skip_bad=True).skipped] == [2, 3]
    declared = fstcompile.Inventory(symbols={"oz": "o"})
    assert fstcompile.load_lexicon(path, inventory=declared, skip_bad=True)["ob"] == ["ˈoz b"]
