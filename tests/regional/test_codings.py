import numpy as np

import fstcompile


def test_codings_and_misfits(fstc, rows, small, write, tmp_path):
    north = write(
        "north.tsv", "bath\tb ˈa θ\nbat\tb ˈa t\nhark\tˈɑ ɹ k\ntap\tt ˈa p\nhip\th ˈi p\nset\ts ˈe t\nkit\tk i t\n"
    )
    south = write("south.tsv", "Bath\tb ɑ θ\nbat\tb a t\nhark\th ɑ k\ntap\tt i p\nhip\th i p\nset\ts a t\n")
    result = fstc("derive", small, "town", north, "south", south, "--misfits", tmp_path / "misfits.tsv")
    assert result.stdout.splitlines()[1:] == ["bath\tb ˈBATH θ", "bat\tb ˈa t", "hark\th ˈɑ ɹ k"]
    assert {row["word"]: row["reason"] for row in rows((tmp_path / "misfits.tsv").read_text())} == {
        "tap": "no coding gives both forms",
        "hip": "town never writes h",
        "set": "town never writes ˈe",
    }
    assert "coded 3 of 6 shared words (50.0%); only in the first lexicon: 1" in result.stderr


def test_lexicons_with_no_word_in_common(fstc, small, write):
    result = fstc("derive", small, "town", write("a.tsv", "at\ta t\n"), "south", write("b.tsv", "it\ti t\n"), code=1)
    assert "b.tsv: no word is also in" in result.stderr


def test_derived_codings_give_back_both_lexicons():
    english = fstcompile.load("english")
    entries = english.lexicon().take(np.random.default_rng(3).choice(len(english.lexicon()), 200, replace=False))
    names = [f"word{at}" for at in range(len(entries))]
    accents = "general-american-phonemic", "rp"
    us, uk = (
        fstcompile.Lexicon("given", names, english.apply_all([f.replace("+ ", "") for _, f in entries], accent).forms)
        for accent in accents
    )
    codings = fstcompile.derive_codings(english, accents[0], us, accents[1], uk)
    assert not codings.misfits
    back_us, back_uk = (english.pronounce_all(codings.lexicon, accent).forms.texts() for accent in accents)
    assert back_us == us.forms.texts()
    unstressed = str.maketrans("", "", "ˈˌ")
    assert [form.translate(unstressed) for form in back_uk] == [form.translate(unstressed) for _, form in uk]
