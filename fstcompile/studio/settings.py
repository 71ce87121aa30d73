"""What the studio was started with."""

from pathlib import Path
from typing import NamedTuple


class Settings(NamedTuple):
    folder: Path
    grammar: str
    """The one to open first, if any."""
    time_limit: float
    """The seconds of processor time in which a grammar must compile."""
    voice: str | None
