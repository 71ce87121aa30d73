import json

import numpy as np
import pytest

CHARACTERS = "_^$ ,.?!ˈˌːabdefhijklmnopstuvwxzæðŋɐɑɒɔəɚɛɜɡɪɹɾʃʊʌʒθ"
SAMPLES_FOR_ID = 10
GRAMMAR = """
phones: english
lexicon: ./words.tsv
rules:
  th-as-s: {rewrite: "θ -> s", probability: 0.3}
  tap: "{t, ɹ} -> ɾ / V _ V"
  uvular: "ɹ -> ʁ"
accents:
  plain: {}
  heavy: {rules: {th-as-s: 0.3, tap: on, uvular: on}}
"""
WORDS = "thick\tθ ˈɪ k\ncity\ts ˈɪ t i\nvery\tv ˈɛ ɹ i\nred\tɹ ˈɛ d\ncart\tk ˈɑ ɹ t\n"


@pytest.fixture
def given(monkeypatch):
    """Puts a stand-in for the network, whose sound is noise, and lists the text that each run of it is given."""
    texts = []

    class Network:
        def __init__(self, path):
            pass

        def run(self, ids, scales, random):
            texts.append("".join(CHARACTERS[number] for number in ids).replace("_", ""))
            return random.random(len(ids) * SAMPLES_FOR_ID, np.float32), np.arange(len(ids) + 1) * SAMPLES_FOR_ID

    monkeypatch.setattr("fstcompile.voice.voice.Network", Network)
    return texts


@pytest.fixture
def make_voice(write, tmp_path, given):
    def make(name="voice", espeak="en", code="en_GB", **fields):
        ids = {character: [number] for number, character in enumerate(CHARACTERS)}
        usual = {"audio": {"sample_rate": 16000}, "espeak": {"voice": espeak}, "language": {"code": code}}
        write(f"{name}/{name}.onnx", "weights")
        write(f"{name}/{name}.onnx.json", json.dumps(usual | {"phoneme_id_map": ids} | fields))
        return str(tmp_path / name)

    return make


@pytest.fixture
def voice(make_voice):
    return make_voice()


@pytest.fixture
def grammar(write):
    write("words.tsv", WORDS)
    return write("grammar.yaml", GRAMMAR)
