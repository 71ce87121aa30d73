import json
import random
import sys

import numpy as np
import pytest

import fstcompile
from fstcompile.grading.evidence import Block
from fstcompile.grading.process import RADIUS, fit_process

gaussian_process = pytest.importorskip("sklearn.gaussian_process")

WORDS = {"think": "θ ɪ ŋ k", "west": "w ɛ s t", "path": "p æ θ", "wet": "w ɛ t", "cat": "k æ t", "big": "b ɪ ɡ"}
SLIPS = {"north": {"θ": "s", "ɪ": "i"}, "south": {"w": "v", "ɪ": "i"}}


def speakers(count, seed, readings=4):
    """Rows and ratings. A speaker's rating sets how often their L1's slips occur; anyone may aspirate."""
    chance, rows, ratings = random.Random(seed), [], {}
    for at in range(count):
        name, l1, skill = f"s{seed}-{at}", list(SLIPS)[at % 2], chance.random()
        ratings[name] = round(1 + 6 * skill, 2)
        for word, form in list(WORDS.items()) * readings:
            said = [SLIPS[l1].get(phone, phone) if chance.random() > skill else phone for phone in form.split()]
            said = [phone + "ʰ" if phone in "ptk" and chance.random() < 0.5 else phone for phone in said]
            rows.append({"speaker": name, "l1": l1, "word": word, "observed": "".join(said)})
    return rows, ratings


def tsv(rows):
    return "".join("\t".join(map(str, row)) + "\n" for row in [rows[0], *(row.values() for row in rows)])


@pytest.fixture
def files(write):
    rows, ratings = speakers(40, 1)
    return {
        "data": write("data.tsv", tsv(rows)),
        "ratings": write("ratings.tsv", tsv([{"speaker": s, "rating": r} for s, r in ratings.items()])),
        "lexicon": write("lexicon.tsv", "".join(f"{word}\t{form}\n" for word, form in WORDS.items())),
    }


@pytest.fixture
def model(files, tmp_path):
    fstcompile.train_grader(**files).save(tmp_path / "model.json")
    return tmp_path / "model.json"


def test_unseen_speakers_are_graded_within_their_uncertainty(fstc, rows, files, write, tmp_path):
    model = tmp_path / "model.json"
    options = ["--ratings", files["ratings"], "--lexicon", files["lexicon"], "-o", model]
    assert "40 rated speakers" in fstc("grade", "train", files["data"], *options).stderr
    (tmp_path / "lexicon.tsv").unlink()
    new, ratings = speakers(60, 2)
    table = rows(fstc("grade", "predict", model, "-", stdin=tsv(new)).stdout)
    assert list(table[0]) == ["speaker", "grade", "uncertainty"]
    grades, spread, true = np.array([(r["grade"], r["uncertainty"], ratings[r["speaker"]]) for r in table], float).T
    assert np.corrcoef(grades, true)[0, 1] > 0.85
    assert 0.5 < np.mean(abs(grades - true) < spread) < 0.9
    assert grades.min() >= 1 and grades.max() <= 7


def test_a_saved_model_grades_as_the_trained_one_and_each_speaker_alone(files, model):
    new, _ = speakers(3, 2)
    together = fstcompile.train_grader(**files).predict(new)
    for grade in together:
        (alone,) = fstcompile.load_grader(model).predict([row for row in new if row["speaker"] == grade.speaker])
        assert alone[1:] == pytest.approx(grade[1:])


def test_little_speech_is_graded_less_surely(model):
    new, _ = speakers(1, 2)
    (much,), (little,) = (fstcompile.load_grader(model).predict(rows) for rows in (new, new[:2]))
    assert little.uncertainty > 2 * much.uncertainty


def test_unrated_speakers_are_left_out_and_several_ratings_averaged(files, write):
    rows, ratings = speakers(12, 1)
    extra = [{"speaker": "x", "l1": "north", "word": "unlisted", "observed": "a"}]
    twice = [{"speaker": s, "rating": r + step} for s, r in ratings.items() for step in (-1, 1)]
    table = write("r.tsv", tsv([*twice, {"speaker": "x", "rating": ""}, {"speaker": "y", "rating": 2}]))
    grader = fstcompile.train_grader(rows + extra, table, lexicon=files["lexicon"])
    assert grader.ratings == pytest.approx(list(ratings.values()))
    assert [error.cause for error in grader.skipped] == ["ratings of speakers who are not in the data: 1, such as 'y'"]


def test_native_readers_can_be_the_reference(files):
    natives = [{"speaker": n, "word": word, "observed": form} for n in "abc" for word, form in WORDS.items()]
    new, ratings = speakers(40, 2)
    grades = fstcompile.train_grader(**files, reference=natives).predict(new)
    assert np.corrcoef([grade.grade for grade in grades], list(ratings.values()))[0, 1] > 0.85


def test_each_l1_has_its_own_telling_phones(fstc, rows, files):
    options = ["--ratings", files["ratings"], "--lexicon", files["lexicon"], "-n", 2]
    table = rows(fstc("grade", "phones", files["data"], *options).stdout)
    found = {l1: {row["phone"] for row in table if row["l1"] == l1} for l1 in SLIPS}
    assert found == {l1: set(slips) for l1, slips in SLIPS.items()}
    assert (table[0]["l1"], table[0]["speakers"], table[0]["phone"]) == ("all", "40", "ɪ")


@pytest.mark.parametrize(
    ("ratings", "message"),
    [
        ("s1-0\t3\nzoe\t4\n", "at least 10 rated speakers are needed"),
        ("".join(f"s1-{at}\t3\n" for at in range(12)), "the same rating"),
        ("s1-0\tgood\n", "r.tsv:2: rating must be a number"),
    ],
)
def test_ratings_that_cannot_teach_are_refused(fstc, files, write, tmp_path, ratings, message):
    table = write("r.tsv", "speaker\trating\n" + ratings)
    assert message in fstc("grade", "train", files["data"], "--ratings", table, "-o", tmp_path / "m", code=1).stderr
    assert not (tmp_path / "m").exists()


def test_an_unknown_word_is_an_error_unless_it_is_skipped(fstc, rows, model, write):
    data = write("new.tsv", "speaker\tword\tobserved\nann\tcat\tkæt\nann\tcot\tkɑt\nbo\tcat\t\n")
    assert "new.tsv:3: unknown word 'cot'" in fstc("grade", "predict", model, data, code=1).stderr
    result = fstc("grade", "predict", model, data, "--skip-bad")
    assert [row["speaker"] for row in rows(result.stdout)] == ["ann"]
    assert "speaker 'bo' has no word to grade" in result.stderr


def test_a_model_that_does_not_fit_is_refused(fstc, files, model, write):
    text = model.read_text()
    for content, message in [
        (text[:-50], "not a whole model"),
        (json.dumps(json.loads(text) | {"version": 99}), "version 99"),
        (text.replace('"power":', '"powder":'), "damaged"),
    ]:
        assert message in fstc("grade", "predict", write("bad.json", content), files["data"], code=1).stderr
    recordings = write("r.tsv", "speaker\taudio\ttext\nann\ta.wav\tcat\n")
    assert (
        "trained on transcriptions, but these are recordings"
        in fstc("grade", "predict", model, recordings, code=1).stderr
    )


def test_only_training_needs_the_extra(files, model, monkeypatch):
    monkeypatch.setitem(sys.modules, "sklearn", None)
    assert len(fstcompile.load_grader(model).predict(files["data"])) == 40
    with pytest.raises(fstcompile.FstcError, match=r'pip install "\.\[grade\]"'):
        fstcompile.train_grader(**files)


def test_predictions_are_those_of_scikit_learn():
    chance = np.random.default_rng(0)
    known, new = chance.normal(size=(30, 3)), chance.normal(size=(5, 3))
    process = fit_process({"x": Block(known)}, np.tanh(known[:, 0]) + chance.normal(0, 0.2, 30))
    (linear, radial, noise), space, kernels = process.weights, process.spaces["x"], gaussian_process.kernels
    kernel = linear * kernels.DotProduct(1e-9) + radial * kernels.RBF(RADIUS) + kernels.WhiteKernel(noise)
    theirs = gaussian_process.GaussianProcessRegressor(kernel, optimizer=None)
    theirs.fit(space.points, process.warp.values(process.warp.ratings))
    means, deviations = theirs.predict(space.placed(new), return_std=True)
    grades, spread = process.predict({"x": Block(new)}, np.ones(5))
    assert grades == pytest.approx(process.warp.expected(means, deviations))
    assert spread * process.warp.slopes(grades) == pytest.approx(deviations)
