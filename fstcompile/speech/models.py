"""Finds an acoustic model by its name or path."""

import os

from fstcompile.io.files import PathLike
from fstcompile.speech.audio import require_audio
from fstcompile.speech.model import AcousticModel
from fstcompile.speech.sphinx.model import POCKETSPHINX, Sphinx

Model = PathLike | AcousticModel | None


def load_acoustic_model(source: Model = None) -> AcousticModel:
    """`pocketsphinx`, which is the default; `wav2vec2`; a phone layer's file; or a CTC model's folder or hub name."""
    if isinstance(source, AcousticModel):
        return source
    if source is None or source == POCKETSPHINX:
        require_audio()
        return Sphinx()
    from fstcompile.speech.neural.model import load_neural

    return load_neural(os.fspath(source))
