import numpy as np
import pytest

import fstcompile
from fstcompile.speech.acoustics import divergences, pooled_models

TEXTS = ["she sees six ships and seven sheep", "my mother knows many names in the morning"]


def moments(frames):
    terms = np.column_stack([np.ones(len(frames)), frames])
    return terms.T @ terms


def test_the_divergence_is_that_of_the_gaussians_whatever_the_voice():
    random = np.random.default_rng(0)
    a, b = 10 * random.normal(size=(2, 50_000, 13))
    b[:, 0] = 2 * b[:, 0] + 10
    expected = (1 / 4 + 4 - 2 + (1 / 4 + 1)) / 2
    for voice in (np.eye(13), np.eye(13) + random.normal(size=(13, 13)) / 10):
        own = {"a": moments(a @ voice + 5), "b": moments(b @ voice + 5)}
        assert divergences(own, pooled_models([own])).ravel() == pytest.approx([0, expected, expected, 0], rel=0.05)


def test_thin_data_stays_near_the_pooled_model():
    random = np.random.default_rng(0)
    pooled = pooled_models(
        [{"a": moments(random.normal(size=(5000, 13))), "b": moments(random.normal(1, size=(5000, 13)))}]
    )
    merged = random.normal(size=(3000, 13))
    none, thin, ample = (divergences({"b": moments(merged[:count])}, pooled)[0, 1] for count in (0, 1, 3000))
    assert none > thin > none / 2 > 10 * ample


def test_the_table_is_a_metric_and_a_heat_map(fstc, say, listing, tmp_path):
    table = listing(*(("ann", say(text), text) for text in TEXTS))
    fstc("acoustics", table, "-o", tmp_path / "costs.tsv", "--html", tmp_path / "map.html")
    near, far = (fstcompile.distance("m", other, tmp_path / "costs.tsv") for other in "ns")
    assert 0 < near < far < 1
    assert "<svg" in (tmp_path / "map.html").read_text()


def test_each_speaker_gets_every_pair(fstc, rows, say, listing, tmp_path):
    table = listing(*((speaker, say(text), text) for speaker, text in zip(["ann", "<b>"], TEXTS, strict=True)))
    found = rows(fstc("acoustics", table, "--by", "speaker", "--html", tmp_path / "map.html").stdout)
    ann, other = ([(r["a"], r["b"]) for r in found if r["speaker"] == speaker] for speaker in ("ann", "<b>"))
    assert ann == other and ("m", "s") in ann
    assert "Speaker: &lt;b&gt;" in (tmp_path / "map.html").read_text()
    assert "unknown column 'l1'" in fstc("acoustics", table, "--by", "l1", code=1).stderr
