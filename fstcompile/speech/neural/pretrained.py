"""A CTC model of phones from Hugging Face or a folder, with its symbols read as a dictionary's are."""

import json
from collections import Counter
from pathlib import Path

import numpy as np

from fstcompile.dictionaries.names import Names, names_of_spaced, read_names
from fstcompile.errors import FstcError, Place
from fstcompile.io.files import is_file, read_text
from fstcompile.io.hub import hub_files
from fstcompile.io.progress import notify
from fstcompile.phones.inventory import IPA, Inventory
from fstcompile.phones.phone import split_stress
from fstcompile.phonesets.phone_sets import PhoneSet
from fstcompile.speech.audio import SAMPLE_RATE
from fstcompile.speech.model import is_segment
from fstcompile.speech.neural.networks import extra, in_windows, loading, precision
from fstcompile.speech.neural.units import Units

#: An inventory file in a model's folder, whose `names` say what its symbols stand for.
NAMES_FILE = "phones.yaml"
_SHOWN = 12


class Pretrained:
    def __init__(self, name: str) -> None:
        is_folder = Path(name).is_dir()
        vocabulary = Path(name, "vocab.json") if is_folder else hub_files(name, ["vocab.json"], "neural")[0]
        symbols = _symbols(vocabulary)
        sounds = _sounds(symbols, Path(name, NAMES_FILE), Place(name))
        phones = list(dict.fromkeys(sounds.values()))
        self.units = Units(PhoneSet(name, Inventory(phones)))
        with loading(name) as transformers:
            self._extractor = transformers.AutoFeatureExtractor.from_pretrained(name, trust_remote_code=False)
            options = {"dtype": precision(), "trust_remote_code": False, "output_loading_info": True}
            self._network, found = transformers.AutoModelForCTC.from_pretrained(name, **options)
        if (
            any("lm_head" in key for key in found["missing_keys"])
            or max(symbols.values()) >= self._network.config.vocab_size
        ):
            raise FstcError("the model has no output for each symbol of vocab.json", Place(name))
        if self._extractor.sampling_rate != SAMPLE_RATE:
            raise FstcError(f"the model must take sound at {SAMPLE_RATE} Hz", Place(name))
        # Symbols with one sound add up, and all that are no phone add to the blank.
        self._merging = np.zeros((self._network.config.vocab_size, len(self.units)), np.float32)
        columns = np.zeros(len(self._merging), int)
        columns[[symbols[symbol] for symbol in sounds]] = list(map(self.units.column, sounds.values()))
        self._merging[np.arange(len(columns)), columns] = 1

    def __call__(self, samples: np.ndarray, threaded: bool = False) -> np.ndarray:
        """[frame, unit] -> a log probability."""
        return in_windows(self._window, samples, threaded)

    def _window(self, samples: np.ndarray) -> np.ndarray:
        torch, wave = extra("torch"), samples.astype(np.float32) / 2**15
        inputs = self._extractor(wave, sampling_rate=SAMPLE_RATE, return_tensors="pt").to(self._network.dtype)
        with torch.inference_mode():
            chances = np.asarray(self._network(**inputs).logits[0].float().softmax(dim=-1))
        return np.asarray(np.log(chances @ self._merging + np.finfo(np.float32).tiny))


def _symbols(path: Path) -> dict[str, int]:
    try:
        symbols = json.loads(read_text(path))
    except ValueError:
        symbols = None
    if not symbols or not isinstance(symbols, dict) or not all(isinstance(own, int) for own in symbols.values()):
        raise FstcError("not the vocabulary of a CTC model: an object with a number for each symbol", Place(str(path)))
    return symbols


def _sounds(symbols: dict[str, int], names_file: Path, place: Place) -> dict[str, str]:
    """The phone of each symbol that is one, without its stress."""
    own = [symbol for symbol in symbols if any(map(str.isalnum, symbol)) and symbol[0] + symbol[-1] not in ("<>", "[]")]
    if is_file(names_file):
        names = Names(NAMES_FILE, IPA, read_names(names_file))
    elif all(len(symbol) == 1 and symbol.isascii() for symbol in own):
        raise FstcError(
            f"the model writes letters, and not phones; if they are phones, name them in {NAMES_FILE}", place
        )
    else:
        names = names_of_spaced(Counter(own), IPA, "ipa", {})
    read = {
        s: [p for p in names.sounds(s) if is_segment(p, IPA) and IPA.phone(p).letters] for s in own if names.knows(s)
    }
    # One for several phones, such as eSpeak's `ɑːɹ`, counts as the first, so that the word's vowel is still heard.
    sounds = {symbol: split_stress(phones[0])[1] for symbol, phones in read.items() if phones}
    unknown = [symbol for symbol in own if symbol not in read]
    shown = " ".join(unknown[:_SHOWN]) + " …" * (len(unknown) > _SHOWN)
    if 2 * len(unknown) >= len(sounds):
        raise FstcError(f"the model's symbols are not known as phones ({shown}); name them in {NAMES_FILE}", place)
    if unknown:
        notify(f"{place.file}: symbols that are not known as phones, and count as no sound: {shown}")
    return sounds
