"""A CTC model of phones behind the interface of acoustic models."""

import os
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from fstcompile.errors import FstcError, suggestion
from fstcompile.io import cache
from fstcompile.io.files import write_text
from fstcompile.io.progress import notify
from fstcompile.lexicon.entries import Lexicon
from fstcompile.runtime.arcs import Arcs
from fstcompile.speech.aligned import Alignment
from fstcompile.speech.language import everyday_model_path
from fstcompile.speech.model import NO_WORDS, AcousticModel, Candidates, Script, Task, all_words, recognised
from fstcompile.speech.neural.aligner import align_sound
from fstcompile.speech.neural.everyday import everyday_model
from fstcompile.speech.neural.graph import Decoder, build_graph
from fstcompile.speech.neural.lattices import Lattices
from fstcompile.speech.neural.layer import BUNDLED, PhoneLayer, read_layer
from fstcompile.speech.neural.listening import Network, Sound, listen
from fstcompile.speech.neural.networks import extra
from fstcompile.speech.neural.pretrained import Pretrained

WAV2VEC2 = "wav2vec2"


def load_neural(source: str | PhoneLayer) -> "Neural":
    extra("torch"), extra("transformers")
    if isinstance(source, PhoneLayer):
        return Neural("", source)
    if source == WAV2VEC2:
        return Neural(source, read_layer(BUNDLED))
    if os.path.exists(source):
        return Neural(os.path.abspath(source), Pretrained(source) if os.path.isdir(source) else read_layer(source))
    if source.count("/") != 1 or source.endswith(".npz") or source[0] in "./~":
        close = suggestion(source, [WAV2VEC2, "pocketsphinx"])
        raise FstcError(
            f"the model {source!r} is no file or folder, nor pocketsphinx, wav2vec2 or a hub's OWNER/NAME{close}"
        )
    return Neural(source, Pretrained(source))


class Neural(AcousticModel):
    scores_canonical = True

    def __init__(self, name: str, network: Network) -> None:
        self.name, self.network, self.units = name, network, network.units
        self.phone_set, self._rater = self.units.phone_set, network.rater if isinstance(network, PhoneLayer) else {}
        self.version = network.digest() if isinstance(network, PhoneLayer) else ""

    def align(self, scripts: Sequence[Script], candidates: Candidates) -> Iterator[Alignment | FstcError]:
        lattices = Lattices(candidates, self.units)
        decoder = None if all(script.words for script in scripts) else self._everyday_decoder(candidates.lexicon)
        sounds = listen(self.network, [script.recording for script in scripts], "aligning")
        for script, sound in zip(scripts, sounds, strict=True):
            if not isinstance(sound, Sound):
                yield sound
                continue
            try:
                if decoder and not script.words:
                    script = recognised(script.recording, decoder(sound.logs))
                if not script.words:
                    raise FstcError(NO_WORDS)
                yield align_sound(script, sound, lattices, self._rater)
            except FstcError as error:
                yield script.recording.problem(error.cause)

    def decode(self, tasks: Sequence[Task]) -> Iterator[list[list[str]] | FstcError]:
        for recordings, dictionaries, language, weight in tasks:
            decoders = [Decoder(*build_graph(own, self.units, language, weight)) for own in dictionaries]
            for sound in listen(self.network, recordings, "decoding"):
                yield [decoder(sound.logs) for decoder in decoders] if isinstance(sound, Sound) else sound

    def _everyday_decoder(self, lexicon: Lexicon) -> Decoder:
        def make() -> tuple[Any, dict[str, Any]]:
            notify("compiling the graph for recordings with no text, which takes some seconds and is kept")
            text, words = everyday_model(all_words(lexicon))
            with tempfile.TemporaryDirectory(prefix="fstc-") as folder:
                write_text(path := Path(folder, "everyday.arpa"), text)
                graph, labels = build_graph(self.dictionary(lexicon, words), self.units, path, None)
            return (graph.start, labels), dict(zip(Arcs._fields[1:], graph[1:], strict=True))

        about = repr((self.units.fields(), lexicon.content, lexicon.inventory.fields(), everyday_model_path()))
        chances = "" if lexicon.probabilities is None else lexicon.probabilities
        code = (Path(__file__).with_name(name).read_bytes() for name in ("graph.py", "everyday.py"))
        key = cache.digest(cache.code_digest("export", "phonesets"), *code, about, chances)
        if not (stored := cache.fetch(key)):
            cache.store(key, *(stored := make()))
        (start, words), columns = stored
        return Decoder(Arcs(start, **columns), words)
