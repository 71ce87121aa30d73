import numpy as np
import pytest

import fstcompile

TEXT = "we think the ship is open now"
WRONG = "way sank zoo shop as upon no"


def test_speakers_who_say_the_wrong_phones_get_low_grades(fstc, rows, say, listing, write, tmp_path):
    pytest.importorskip("sklearn")

    def reading(mistakes, order):
        pairs = enumerate(zip(TEXT.split(), WRONG.split(), strict=True))
        return say(" ".join(wrong if at in order[:mistakes] else right for at, (right, wrong) in pairs))

    random = np.random.default_rng(0)
    speakers = [(f"s{at}", reading(at % 7, random.permutation(7)), TEXT) for at in range(12)]
    ratings = write("ratings.tsv", "speaker\trating\n" + "".join(f"s{at}\t{10 - at % 7}\n" for at in range(12)))
    fstc("grade", "train", listing(*speakers), "--ratings", ratings, "-o", tmp_path / "model.json")
    assert {row.group for row in fstcompile.predictive_phones(listing(*speakers), ratings).rows} == {"all"}

    new = listing(("good", say(TEXT), TEXT), ("poor", say(WRONG), TEXT), ("mute", "absent.wav", TEXT))
    result = fstc("grade", "predict", tmp_path / "model.json", new)
    good, poor = (float(row["grade"]) for row in rows(result.stdout))
    assert good > 8 > 6 > poor
    assert "absent.wav: cannot read" in result.stderr
