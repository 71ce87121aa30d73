"""The studio's addresses: the page, its files, and a call for each thing that the page asks."""

import secrets
from collections.abc import Callable
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from pydantic import validate_call
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

import fstcompile
from fstcompile import Workspace
from fstcompile.studio.rendering import Answer, answer_of, rendered
from fstcompile.studio.settings import Settings
from fstcompile.studio.workers import LANES, Workers

_TABLE_SUFFIXES = (".tsv", ".csv", ".xlsx", ".textgrid")


def _editor_folder() -> Path:
    """CodeMirror, as NiceGUI packs it. None of NiceGUI's own code is run."""
    spec = find_spec("nicegui")
    assert spec and spec.origin
    return Path(spec.origin).parent / "elements" / "codemirror" / "dist"


def _file_calls(workspace: Workspace, workers: Workers) -> dict[str, Callable[..., Answer]]:
    """Those that need no worker, so that work can be saved whatever the workers are doing."""

    def files() -> Answer:
        return {"grammars": workspace.files(), "tables": workspace.files(_TABLE_SUFFIXES)}

    def read(name: str) -> Answer:
        return workspace.read(name)._asdict()

    def unused(stem: str) -> Answer:
        return {"name": workspace.unused_name(stem)}

    def version(name: str) -> Answer:
        return {"version": workspace.version(name)}

    def save(name: str, text: str, version: str) -> Answer:
        return {"version": workspace.save(name, text, version)}

    def notices() -> Answer:
        return dict(workers.notices())

    return {call.__name__: validate_call(call) for call in (files, read, unused, version, save, notices)}


def application(settings: Settings, workspace: Workspace, workers: Workers) -> Starlette:
    calls = _file_calls(workspace, workers)
    start = {"folder": str(workspace.folder), "grammar": settings.grammar, "launch": secrets.token_hex(4)}

    @cache
    def html() -> str:
        keys = [key._asdict() for key in fstcompile.ipa_keys()]
        return rendered("page.html", start=start | {"keys": keys}, grammars=fstcompile.bundled_grammars())

    def page(request: Request) -> Response:
        return HTMLResponse(html())

    async def call(request: Request) -> Response:
        name = request.path_params["name"]
        try:
            arguments: Any = await request.json()
        except (ValueError, RecursionError):
            arguments = None
        if not isinstance(arguments, dict) or not (name in calls or name in LANES):
            return JSONResponse({"error": {"message": "the studio has no such call"}}, 400)
        if name in calls:
            return JSONResponse(answer_of(lambda: calls[name](**arguments), workspace.folder))
        return JSONResponse(await workers.run(name, arguments, request.headers.get("x-sequence", "")))

    return Starlette(
        routes=[
            Route("/", page),
            Route("/api/{name}", call, methods=["POST"]),
            Mount("/static", StaticFiles(directory=Path(__file__).with_name("static"))),
            Mount("/codemirror", StaticFiles(directory=_editor_folder())),
        ]
    )
