"""The neural model with its real encoder, on speech from a voice that the bundled layer was not trained on."""

import json
import sys
from dataclasses import replace

import numpy as np
import pytest

import fstcompile
from fstcompile.speech.language import arpa_model
from fstcompile.speech.neural import layer as layers

pytestmark = pytest.mark.extras

NEURAL = ("--model", "wav2vec2")
TEXT = "we said the mouth is open"
RIGHT = "w ˈi # s ˈɛ d # ð ə # m ˈaʊ θ # ˈɪ z # ˈoʊ p ə n"
WRONG = "w ˈi # s ˈɛ d # ð ə # m ˈaʊ s # ˈɪ z # ˈoʊ l ə n"
WORDS = "seven\ts ˈɛ v ə n\nmachine\tm ə ʃ ˈi n\nopen\tˈoʊ p ə n\n"


@pytest.fixture(scope="module")
def speak(tmp_path_factory):
    """The path of a recording of some phones."""
    voice, folder = fstcompile.load_voice("en_US-john-medium"), tmp_path_factory.mktemp("voiced")

    def speak(phones):
        if not (path := folder / f"{phones}.wav").exists():
            voice.say(phones, speed=0.8).save(path)
        return path

    return speak


@pytest.fixture
def readings(speak, listing):
    return listing(("ann", speak(RIGHT), TEXT), ("bo", speak(WRONG), TEXT))


def test_accent_and_lexical_errors_reach_the_learners_sheet(fstc, rows, readings, grammar, tmp_path):
    heard, sheet = tmp_path / "heard.tsv", tmp_path / "sheet.html"
    fstc("align", readings, "-g", grammar, *NEURAL, "-o", heard, "--textgrids", tmp_path / "grids")
    found = {(row["speaker"], row["word"]): row for row in rows(heard.read_text())}
    ann, bo = (np.array(found[name, "open"]["phone_scores"].split(), float) for name in ("ann", "bo"))
    assert bo.argmin() == 1 and bo[1] < 0.85 < ann.min()
    assert float(found["bo", "open"]["score"]) < float(found["ann", "open"]["score"])
    verdicts = rows(fstc("diagnose", grammar, heard, "--html", sheet).stdout)
    wrong = [(row["speaker"], row["word"], row["verdict"]) for row in verdicts if row["verdict"] != "correct"]
    assert wrong == [("bo", "mouth", "accent"), ("bo", "open", "lexical")]
    assert "Your score for each sound" in sheet.read_text()
    assert fstcompile.read_observations(tmp_path / "grids").observed.texts() == [r["observed"] for r in found.values()]


def test_a_recording_of_several_windows_is_aligned_as_its_parts_are(speak, listing, tmp_path):
    import soundfile

    samples, rate = soundfile.read(speak(RIGHT))
    soundfile.write(tmp_path / "long.wav", np.tile(samples, 10), rate)
    table = listing(("ann", "long.wav", f"{TEXT} " * 10), ("ann", speak(RIGHT), "you all drove home by noon"))
    aligned = fstcompile.align_recordings(table, model="wav2vec2")
    starts = [word.bounds[0] for word in aligned.recordings[0].words if word.word == "mouth"]
    assert np.diff(starts) == pytest.approx([100 * len(samples) / rate] * 9, abs=5)
    assert "does not fit the text" in str(aligned.skipped[0])


def test_recordings_with_no_text_are_recognised_first(fstc, rows, speak, write):
    lexicon = write(
        "l.tsv", WORDS + "".join(f"{w}\t{f}\n" for w, f in zip(TEXT.split(), RIGHT.split("#"), strict=True))
    )
    table = write("r.tsv", f"audio\n{speak(RIGHT)}\nabsent.wav\n")
    result = fstc("align", table, *NEURAL, "--lexicon", lexicon)
    assert [row["word"] for row in rows(result.stdout)] == TEXT.split()
    assert "r.tsv:3: absent.wav: cannot read" in result.stderr


@pytest.mark.parametrize("options", [{"isolated": True}, {"no_language_model": True}])
def test_a_forms_probability_decides_between_words_that_sound_alike(speak, listing, write, options):
    table = listing(("ann", speak("s ˈɪ ŋ k"), "think"), ("ann", speak("s ˈɪ ŋ k"), "zinc"))
    lexicons = [
        write(
            f"{a}/lexiconp.txt",
            f"think 1.0 TH IH1 NG K\nthink {a} S IH1 NG K\nzinc 1.0 Z IH1 NG K Z\nzinc {b} S IH1 NG K\n",
        )
        for a, b in ((0.9, 0.3), (0.3, 0.9))
    ]
    assert fstcompile.recognise(table, lexicons, model="wav2vec2", **options).decoded[0].heard == [["think"], ["zinc"]]


def test_a_language_model_can_be_given(fstc, rows, speak, listing, write):
    table = listing(("ann", speak("ˈoʊ p ə n # m ə ʃ ˈi n"), "open machine"))
    arguments = ["recognise", table, *NEURAL, "--lexicon", write("l.tsv", WORDS + "masheen\tm ə ʃ ˈi n\n")]
    for word, accuracy in (("MACHINE", "1.0000"), ("masheen", "0.5000")):
        model = write("m.arpa", arpa_model([["open", word]], ["seven", "unlisted"]))
        assert rows(fstc(*arguments, "--language-model", model).stdout)[0]["accuracy"] == accuracy
    for content in ("open seven", b"\xff\x00\xfe", "\\data\\\nngram 1=2\n\n\\1-grams:\n-1 open"):
        error = fstc(*arguments, "--language-model", write("m.arpa", content), code=1).stderr
        assert "m.arpa: not a language model in ARPA form" in error


def test_a_trained_layer_hears_its_own_phones(fstc, rows, speak, listing, write, tmp_path):
    """This language's `y` is said like the u of English, and so starts as something else."""
    forms = {"tu": ("t ˈu", "t ˈy"), "su": ("s ˈu", "s ˈy"), "ti": ("t ˈi", "t ˈi"), "si": ("s ˈi", "s ˈi")}
    lexicon = write("l.tsv", "".join(f"{word}\t{form}\n" for word, (_, form) in forms.items()))
    texts = ["tu si", "su ti", "ti tu", "si su", "tu tu su"]
    said = [("ann", speak(" # ".join(forms[word][0] for word in text.split())), text) for text in texts]
    table, layer = listing(*said[:4], ("ann", "absent.wav", "tu"), ("ann", said[0][1], "")), tmp_path / "own.npz"
    assert "is an input" in fstc("train-phones", table, "--lexicon", lexicon, "-o", lexicon, code=1).stderr
    result = fstc("train-phones", table, "--lexicon", lexicon, "--epochs", 20, "-o", layer)
    assert "4 phones" in result.stderr and "absent.wav" in result.stderr and "needs the text" in result.stderr
    heard = rows(fstc("align", listing((*said[4][:2], "ti tu su")), "--lexicon", lexicon, "--model", layer).stdout)
    assert [row["observed"] for row in heard] == ["t ˈy", "t ˈy", "s ˈy"]


def test_training_with_a_grammar_keeps_apart_what_the_accent_merges(speak, listing, grammar):
    table = fstcompile.read_recordings(listing(*[("bo", speak(WRONG), TEXT)] * 2))
    heard = []
    for known in (None, grammar):
        layer = fstcompile.train_phones(table, known, epochs=20)
        heard.append(fstcompile.align_recordings(table[:1], grammar, model=layer).recordings[0].words[3].phones[-1])
    assert heard == ["θ", "s"]


def test_a_grader_keeps_to_its_acoustic_model(fstc, rows, speak, listing, write, tmp_path):
    layer = layers.read_layer(layers.BUNDLED)
    layer.save(tmp_path / "own.npz")
    table = listing(*((f"s{at}", speak(WRONG if at % 2 else RIGHT), TEXT) for at in range(10)))
    ratings = write(
        "ratings.tsv", "speaker\trating\n" + "".join(f"s{n}\t{9 - 5 * (n % 2) + n / 20}\n" for n in range(10))
    )
    fstc("grade", "train", table, "--ratings", ratings, "--model", tmp_path / "own.npz", "-o", tmp_path / "g.json")
    predict = ["grade", "predict", tmp_path / "g.json", listing(("a", speak(RIGHT), TEXT), ("b", speak(WRONG), TEXT))]
    good, poor = (float(row["grade"]) for row in rows(fstc(*predict).stdout))
    assert good > 8 > 5 > poor
    replace(layer, rater={}).save(tmp_path / "own.npz")
    assert "this acoustic model is not the same" in fstc(*predict, code=1).stderr
    assert float(rows(fstc(*predict, *NEURAL).stdout)[0]["grade"]) == good


@pytest.fixture
def ctc_folder(tmp_path):
    """A tiny model that hears its symbol number 3 in every frame."""
    import torch
    import transformers

    def make(symbols):
        sizes = {"hidden_size": 16, "num_hidden_layers": 1, "num_attention_heads": 1, "intermediate_size": 8}
        config = transformers.Wav2Vec2Config(vocab_size=len(symbols), conv_dim=[4] * 7, **sizes)
        network = transformers.Wav2Vec2ForCTC(config)
        with torch.no_grad():
            network.lm_head.weight.zero_()
            network.lm_head.bias[3] = 20
        network.save_pretrained(tmp_path / "ctc")
        transformers.Wav2Vec2FeatureExtractor().save_pretrained(tmp_path / "ctc")
        (tmp_path / "ctc/vocab.json").write_text(json.dumps({symbol: at for at, symbol in enumerate(symbols)}))
        return tmp_path / "ctc"

    return make


@pytest.mark.parametrize(
    "symbols", ["<pad> | ʃ iː s ɑːɹ uː", "[PAD] | SH IY1 S IY0 UW1", "<pad> h# sh iy s pau ux", "<pad> | p1 p2 p3 p4"]
)
def test_any_ctc_model_of_phones_is_heard_through_a_mapping(fstc, rows, speak, listing, write, ctc_folder, symbols):
    if "p1" in symbols:
        write("ctc/phones.yaml", "phones: ʃ i s u\nnames: {ʃ: p1, i: p2, s: p3, u: p4}\n")
    table, lexicon = listing(("ann", speak("ˈi"), "e"), ("ann", speak("ˈi"), "e oo")), write("l.tsv", "e\tˈi\noo\tˈu\n")
    found = rows(fstc("align", table, "--lexicon", lexicon, "--model", ctc_folder(symbols.split())).stdout)
    assert [(row["observed"], row["phone_scores"]) for row in found[:1]] == [("ˈi", "1.00")]
    assert float(found[-1]["score"]) < 0.01


def test_what_is_no_model_of_phones_is_refused(fstc, readings, write, ctc_folder, monkeypatch, tmp_path):
    content = layers.BUNDLED.read_bytes()
    assert len(content) < 10**6 and "speechocean762" in layers.read_layer(layers.BUNDLED).credit
    with monkeypatch.context() as patch:
        patch.setattr(layers, "VERSION", 99)
        layers.read_layer(layers.BUNDLED).save(tmp_path / "later.npz")
    causes = {
        "wav2vec": "did you mean 'wav2vec2'",
        "facebook/wav2vec2-base-960h": "writes letters",
        tmp_path: "vocab.json: cannot read",
        write("half.npz", content[: len(content) // 2]): "half.npz: not a whole phone layer",
        tmp_path / "later.npz": "version 99",
        ctc_folder(["<pad>", "the", "ing", "tion1", "WH", "QU"]): "phones.yaml",
    }
    for model, cause in causes.items():
        assert cause in fstc("align", readings, "--model", model, code=1).stderr
    monkeypatch.setitem(sys.modules, "torch", None)
    assert 'pip install ".[neural]"' in fstc("align", readings, *NEURAL, code=1).stderr
