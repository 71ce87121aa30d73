"""What reaches the network, and what is made of its sound. The network is a stand-in."""

import io
import random
import wave
from pathlib import Path

import pytest

import fstcompile
from fstcompile import FstcError
from fstcompile.voice.catalogue import default_voice
from fstcompile.voice.sentences import MAX_CHARACTERS, pieces_of


def test_punctuation_gives_pauses_and_each_sentence_is_a_run(grammar, voice, given):
    speech = fstcompile.speak(grammar, 'Thick (red) cart; "very red?" Thick', "plain", voice)
    assert given == ["^θˈɪk, ɹˈɛd, kˈɑːɹt, vˈɛɹi ɹˈɛd?$", "^θˈɪk.$"]
    times = [time for word in speech.words for time in (word.start, word.end)]
    assert times == sorted(set(times)) and times[-1] < speech.seconds
    assert speech.words[-1].start - speech.words[-2].end > 0.25


def test_a_tap_goes_back_to_its_origin_and_every_substitute_is_listed(grammar, voice, fstc, tmp_path):
    speech = fstcompile.speak(grammar, "very red city", "heavy", voice)
    assert [word.phones for word in speech.words] == ["v ˈɛ ɾ i", "ʁ ˈɛ d", "s ˈɪ ɾ i"]
    assert [word.voiced for word in speech.words] == ["v ˈɛ ɹ i", "ɹ ˈɛ d", "s ˈɪ t i"]
    done = fstc("speak", grammar, "very red city", "-a", "heavy", "--voice", voice, "-o", tmp_path / "a.wav")
    assert "ɾ -> t, ɾ -> ɹ, ʁ -> ɹ" in done.stderr
    assert (tmp_path / "a.wav").read_bytes() == speech.wav()
    with wave.open(io.BytesIO(speech.wav())) as file:
        assert file.getparams()[:4] == (1, 2, 16000, len(speech.samples))


@pytest.mark.parametrize(
    ("espeak", "code", "written"),
    [("en", "en_GB", "kˈɑːɹt ɡˈəʊ"), ("en", "en_US", "kˈɑːt ɡˈəʊ"), ("en-us", "en_US", "kˈɑːɹt ɡˈoʊ")],
)
def test_phones_are_spelled_as_the_voice_was_trained(make_voice, given, espeak, code, written):
    fstcompile.load_voice(make_voice(espeak=espeak, code=code)).say("k ˈɑ ɹ t # ɡ ˈoʊ")
    assert given == [f"^{written}.$"]


def test_a_voice_of_another_language_keeps_the_phones_that_it_has_symbols_for(make_voice, given):
    speech = fstcompile.load_voice(make_voice(espeak="de", code="de_DE")).say(["z ˈoː", ",", "ʃ ˈøː n"])
    assert given[0].startswith("^zˈoː, ʃˈ") and [phone for phone, _ in speech.substitutes] == ["øː"]


def test_the_printed_mapping_can_be_edited(grammar, voice, given, fstc, write, tmp_path):
    text = fstc("speak", "--print-mapping").stdout.replace('"ɑ -> ɑː"', '"θ -> f"')
    fstc("speak", grammar, "thick", "-a", "plain", "--voice", voice, "--mapping", write("m.yaml", text), "-o", "-")
    assert given == ["^fˈɪk.$"]


@pytest.mark.parametrize(
    ("rule", "cause"), [("θ -> ɬ", "the voice has no symbol for 'ɬ'"), ("k # -> k / _ θ", "must leave each #")]
)
def test_a_mapping_that_would_lose_something_is_refused(voice, write, rule, cause):
    mapping = write("m.yaml", f'phones: english\nrules: {{one: "{rule}"}}')
    with pytest.raises(FstcError, match=cause):
        fstcompile.load_voice(voice, mapping).say(["θ ɪ k", "θ ɪ k"])


def test_the_seed_decides_the_variants_and_the_sound(grammar, voice):
    loaded, speaker = fstcompile.load(grammar), fstcompile.load_voice(voice)
    first, again, other = (fstcompile.speak(loaded, "thick " * 30, "heavy", speaker, seed=s) for s in (1, 1, 2))
    assert first.wav() == again.wav() and first.words == again.words != other.words
    assert {word.phones for word in first.words} == {"θ ˈɪ k", "s ˈɪ k"}
    assert {word.phones for word in fstcompile.speak(loaded, "thick " * 30, "heavy", speaker).words} == {"θ ˈɪ k"}


def test_pieces_hold_every_word_once_and_stay_short():
    chance = random.Random(0)
    for _ in range(200):
        lengths = [chance.choice([0, 3, 8, 40, MAX_CHARACTERS]) for _ in range(chance.randint(1, 60))]
        marks = [*chance.choices(["", ",", ".", "?"], [20, 2, 1, 1], k=len(lengths) - 1), "."]
        pieces = list(pieces_of(lengths, marks))
        assert [at for piece in pieces for at in piece] == list(range(len(lengths)))
        assert all(sum(lengths[at] + 1 for at in piece) - 1 <= MAX_CHARACTERS for piece in pieces)
        assert not any(marks[at] in (".", "?") for piece in pieces for at in piece[:-1])


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        ("...", {}, "has no words to say"),
        ("thick " * 20_000, {}, "limit of 20,000 phones"),
        ("thick, " * 7_000, {}, "limit of 20,000 phones"),
        (f"[long](/{'t ə ' * 200}/)", {}, "limit of 200 symbols in one word"),
        ("thick", {"speed": float("nan")}, "the speed must be from 0.5 to 2"),
        ("thick", {"seed": -1}, "the seed must be"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_cannot_be_said_is_refused_before_any_sound(grammar, voice, given, text, options, cause):
    with pytest.raises(FstcError, match=cause):
        fstcompile.speak(grammar, text, "plain", voice, **options)
    assert given == []


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"audio": []}, "no Piper voice's configuration"),
        ({"audio": {"sample_rate": 0}}, "the sample rate must be"),
        ({"phoneme_type": "text"}, "reads text, and not phones"),
        ({"phoneme_id_map": {"a": [1]}}, "lacks '_'"),
    ],
)
def test_a_bad_configuration_is_named(make_voice, fields, cause):
    with pytest.raises(FstcError, match=f"voice.onnx.json: .*{cause}"):
        fstcompile.load_voice(make_voice(**fields))


def test_a_folder_must_hold_one_voice(voice, write, tmp_path):
    write("voice/other.onnx", "")
    for source, cause in [(voice, "several voices"), (tmp_path, "this is no voice"), ("anna", "no name of a voice")]:
        with pytest.raises(FstcError, match=cause):
            fstcompile.load_voice(source)
    assert fstcompile.load_voice(Path(voice, "voice.onnx")).name == "voice"


@pytest.mark.parametrize("name", ["grammar.yaml", "words.tsv", "voice/voice.onnx", "voice/voice.onnx.json"])
def test_the_sound_replaces_no_input(grammar, voice, fstc, tmp_path, name):
    before = (path := tmp_path / name).read_bytes()
    assert "is an input" in fstc("speak", grammar, "red", "-a", "plain", "--voice", voice, "-o", path, code=1).stderr
    with pytest.raises(FstcError, match="is an input"):
        fstcompile.speak(grammar, "red", "plain", fstcompile.load_voice(voice)).save(path)
    assert path.read_bytes() == before


def test_the_locale_chooses_the_voice():
    assert default_voice("en-US") == default_voice("de-DE") == default_voice("") == "en_US-ljspeech-medium"
    assert default_voice("en-GB") == default_voice("en-AU") == "en_GB-cori-high"
