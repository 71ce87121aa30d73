"""With the voices themselves, which are downloaded."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import fstcompile
from fstcompile.voice.spelling import characters_of

pytestmark = pytest.mark.extras

AMERICAN, BRITISH = "en_US-ljspeech-medium", "en_GB-cori-high"


def test_a_seed_gives_the_same_sound_and_speed_shortens_it():
    voice, words = fstcompile.load_voice(AMERICAN), "ð ə # θ ˈɪ k # w ˈɔ t ɚ"
    first, other, again = (voice.say(words, seed=seed) for seed in (1, 2, 1))
    assert first.wav() == again.wav() != other.wav()
    assert voice.say(words, speed=0.5).seconds > 1.4 * first.seconds


def test_align_finds_the_variants_that_were_drawn_where_they_were_said(write, tmp_path):
    rules = '{vowel: {rewrite: "ˈi -> ˈɑ", probability: 0.5}}'
    grammar = write("g.yaml", f"phones: english\nlexicon: cmudict\nrules: {rules}")
    corpus = write("corpus.tsv", "text\n" + "Three green sheep keep sleeping.\n" * 4)
    done = fstcompile.speak_corpus(grammar, corpus, tmp_path / "out", seed=1)
    header, *said = (line.split("\t") for line in done.words.read_text(encoding="utf-8").splitlines())
    found = list(fstcompile.align_recordings(done.table, grammar).rows())
    pairs = [(dict(zip(header, own, strict=True)), row) for own, row in zip(said, found, strict=True)]
    assert 5 <= sum("ɑ" in own["observed"] for own, _ in pairs) <= 15
    assert np.mean([("ɑ" in own["observed"]) == ("ɑ" in row["observed"]) for own, row in pairs]) >= 0.9
    assert np.median([abs(float(own["end"]) - float(row["end"])) for own, row in pairs]) < 0.06


@pytest.mark.parametrize("name", [AMERICAN, BRITISH])
def test_the_mapping_writes_only_symbols_that_the_voice_met_in_training(name):
    """The embedding of a symbol that never occurred has stayed as small as those of the ids that no symbol has."""
    import onnx

    from fstcompile.voice.catalogue import read_configuration

    voice = fstcompile.load_voice(name)
    table = next(one for one in onnx.load(voice.files[0]).graph.initializer if list(one.dims) == [256, 192])
    sizes, ids = np.linalg.norm(onnx.numpy_helper.to_array(table), axis=1), read_configuration(voice.files[1]).ids
    unmet = {character for character, (number,) in ids.items() if sizes[number] < 1.2 * sizes[200:].max()}
    phones = voice.spelling.inventory.with_stress()
    written = voice.spelling.written([[(phone,), ("t", phone, "ɹ"), ("t", phone, "t", "ə")] for phone in phones])
    used = {character for phrase in written for word in phrase for phone in word for character in characters_of(phone)}
    assert {"æ", "ɚ", "ɾ"} <= unmet and not unmet & (used | set(",.?!"))


def test_a_damaged_network_is_named(write):
    network, configuration = fstcompile.load_voice(AMERICAN).files
    write("cut/cut.onnx.json", configuration.read_bytes())
    with pytest.raises(fstcompile.FstcError, match=r"cut\.onnx: this is no Piper voice that can be run"):
        fstcompile.load_voice(write("cut/cut.onnx", network.read_bytes()[:100_000]))


def test_offline_a_kept_voice_works_and_another_says_what_to_do(tmp_path):
    def speak(**settings):
        command = [sys.executable, "-m", "fstcompile", "speak", "de-en", "yes", "-a", "0", "-o", tmp_path / "a.wav"]
        return subprocess.run(command, env=os.environ | {"HF_HUB_OFFLINE": "1"} | settings, capture_output=True)

    fstcompile.load_voice(AMERICAN)
    failed = speak(HF_HUB_CACHE=str(tmp_path / "empty"))
    assert failed.returncode == 1 and b"into a folder" in failed.stderr and not Path(tmp_path / "a.wav").exists()
    assert speak().returncode == 0
