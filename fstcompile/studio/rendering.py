"""Results as HTML, in which all text is escaped, and errors as the page takes them."""

import traceback
from collections.abc import Callable, Sequence
from functools import lru_cache
from operator import contains
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup
from pydantic import ValidationError

from fstcompile import FstcError

Answer = dict[str, Any]

_BUNDLED = f"{(Path(__file__).parents[1] / 'grammars').resolve()}/"


@lru_cache(maxsize=1 << 14)
def _marked(marks: tuple[tuple[str, str], ...]) -> Markup:
    def column(phone: str, was: str) -> str:
        if phone == was:
            return phone
        if not phone:
            return Markup('<del data-was="{0}" title="{0} is dropped"></del>').format(was)
        return Markup('<mark title="{}">{}</mark>').format(f"was {was}" if was else "added", phone)

    return Markup(" ").join(column(*mark) for mark in marks)


def marked(marks: Sequence[tuple[str, str]]) -> Markup:
    """A filter, and not a macro, as it runs for each cell after each keystroke."""
    return _marked(tuple(marks))


_templates = Environment(
    loader=PackageLoader("fstcompile.studio"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.filters["marked"] = marked
_templates.tests["has"] = contains


def rendered(template: str, **values: Any) -> str:
    return _templates.get_template(template).render(values)


def problem_of(error: FstcError, folder: Path) -> Answer:
    """With files named as the user knows them: from the folder, or from the bundled grammars."""

    def short(text: str) -> str:
        text = text.encode(errors="replace").decode().replace(_BUNDLED, "")
        return text.replace(f"{folder}/", "") if folder != folder.parent else text

    file, line, column = error.place or ("", None, None)
    return {"message": short(error.cause), "file": short(file), "line": line, "column": column}


def answer_of(work: Callable[[], Answer], folder: Path) -> Answer:
    """What `work` gives, or its error. The page lives on after any."""
    try:
        return work()
    except FstcError as error:
        return {"error": problem_of(error, folder)}
    except ValidationError:
        return {"error": {"message": "the request is not one that the page makes; reload the page"}}
    except MemoryError:
        return {"error": {"message": "this needs more memory than the studio allows"}}
    except Exception as error:
        traceback.print_exc()
        return {"error": {"message": f"fstcompile has a fault here ({type(error).__name__}); see its terminal"}}
