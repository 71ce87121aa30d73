"""Finds an acoustic model by its name or path."""

import os
from typing import TYPE_CHECKING, TypeAlias

from fstcompile.io.files import PathLike
from fstcompile.speech.audio import require_audio
from fstcompile.speech.model import AcousticModel
from fstcompile.speech.sphinx.model import POCKETSPHINX, Sphinx

if TYPE_CHECKING:
    from fstcompile.speech.neural.layer import PhoneLayer

Model: TypeAlias = "PathLike | AcousticModel | PhoneLayer | None"


def load_acoustic_model(source: Model = None) -> AcousticModel:
    """`pocketsphinx`, which is the default; `wav2vec2`; a phone layer's file; or a CTC model's folder or hub name."""
    if isinstance(source, AcousticModel):
        return source
    require_audio()
    if source is None or source == POCKETSPHINX:
        return Sphinx()
    from fstcompile.speech.neural.model import load_neural

    return load_neural(os.fspath(source) if isinstance(source, str | os.PathLike) else source)
