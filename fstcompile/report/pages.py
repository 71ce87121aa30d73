"""Fills the templates. A page extends `page.html`, which holds the style sheet."""

import math
from functools import cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from fstcompile import __version__
from fstcompile.io.files import PathLike, write_text


def percent(share: float, decimals: int = 1) -> str:
    return f"{100 * share:.{decimals}f}%" if math.isfinite(share) else ""


def counted(count: int, noun: str) -> str:
    """`1 word`, `1,200 words`."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("fstcompile.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(percent=percent, counted=counted)
    environment.globals.update(version=__version__, zip=zip)
    return environment


def render(template: str, **values: Any) -> Markup:
    return Markup(_environment().get_template(template).render(values))


def write_page(path: PathLike, template: str, **values: Any) -> None:
    """Write a page whole or not at all."""
    write_text(path, str(render(template, **values)))
