"""Finds a pretrained model's files: in a folder, or on Hugging Face, whose client downloads and keeps them."""

from collections.abc import Sequence
from pathlib import Path

from fstcompile.errors import FstcError, module_of_extra
from fstcompile.io.progress import notify


def hub_files(repository: str, names: Sequence[str], extra: str) -> list[Path]:
    """The paths of a repository's files. One that is not yet kept is downloaded, with progress."""
    hub = module_of_extra("huggingface_hub", extra, "downloading a model")
    paths = []
    for name in names:
        kept = hub.try_to_load_from_cache(repository, name)
        if not isinstance(kept, str):
            notify(f"downloading {name} from {repository} on Hugging Face")
            try:
                kept = hub.hf_hub_download(repository, name)
            except Exception as error:  # the client raises its own errors and those of its HTTP library
                raise FstcError(
                    f"cannot download {name} from https://huggingface.co/{repository} ({type(error).__name__}); "
                    "check the name and the connection, or copy the model's files into a folder and give its path"
                ) from None
        paths.append(Path(kept))
    return paths
