"""The jobs for writing a grammar: its word list, its checks, its distance from speakers, and its exports."""

from base64 import b64encode
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from pydantic import Base64Bytes

import fstcompile
from fstcompile import FstcError, Grammar
from fstcompile.studio.desk import Desk, Source, checked, require_within
from fstcompile.studio.rendering import Answer, problem_of, rendered

MAX_LINES, MAX_ACCENTS = 2000, 12

_USUAL_ACCENTS = 4
#: The last results, each with what it is of. One of them is usually what the next is compared with.
_results: deque[tuple[object, Any]] = deque(maxlen=8)


def _shown(grammar: Grammar, wanted: Sequence[str]) -> list[str]:
    """The accents that were chosen and still exist, or else the last few that the file itself sets."""
    require_within(len(wanted), MAX_ACCENTS, "accents")
    definition = grammar.compiler.definition
    own = [name for name, accent in definition.accents.items() if accent.place.file == str(definition.path)]
    return [name for name in grammar.accents if name in wanted] or (own or grammar.accents)[-_USUAL_ACCENTS:]


def _earlier(desk: Desk, source: Source, lines: list[str], accents: list[str]) -> Any:
    with suppress(FstcError), desk.using(source) as grammar:  # a file that it extends may have changed since
        if shared := [name for name in accents if name in grammar.accents]:
            known = (result for key, result in _results if key == (grammar, lines, shared))
            return next(known, None) or fstcompile.side_by_side(grammar, lines, shared, settle=False)
    return []


def words(
    desk: Desk,
    source: Source,
    lines: list[str] | None,
    accents: list[str],
    before: str | None = None,
    settle: bool = False,
) -> Answer:
    """The word list, or with None the examples. What differs from the grammar's text `before` is marked."""
    with desk.using(source) as grammar:
        lines = fstcompile.example_inputs(grammar)[:MAX_LINES] if lines is None else lines
        require_within(len(lines), MAX_LINES, "lines")
        accents = _shown(grammar, accents)
    has_changed = before not in (None, source.text)
    earlier = _earlier(desk, Source(name=source.name, text=before), lines, accents) if has_changed else []
    with desk.using(source) as grammar:
        result = fstcompile.side_by_side(grammar, lines, accents, earlier=earlier, settle=settle)
    _results.appendleft(((grammar, lines, accents), result))
    return {
        "lines": lines,
        "accents": accents,
        "notes": [(name, accent.note) for name, accent in grammar.manifest.accents.items()],
        "rows": rendered("words.html", lines=result, accents=accents).split("</tr>\n")[:-1],
        "hasWords": bool(grammar.manifest.lexicon or grammar.manifest.letters_only),
        "unsettled": any(line.unsettled for line in result),
        "edited": sum(line.edited for line in result) if earlier else None,
    }


def report(desk: Desk, source: Source, lines: list[str], accents: list[str]) -> Answer:
    with desk.using(source) as grammar:
        checks = fstcompile.check(grammar)
        firings = fstcompile.count_firings(grammar, accents=accents, words=lines, skip_bad=True)
    definition = grammar.compiler.definition
    problems, notes = ([problem_of(e, desk.workspace.folder) for e in own] for own in (checks.problems, checks.notes))
    cells = {(firing.rule, firing.accent): firing for firing in firings}
    return {
        "problems": problems,
        "checks": rendered("checks.html", checks=checks, problems=problems, notes=notes, name=source.name),
        "rules": rendered("rules.html", definition=definition, accents=accents, cells=cells, total=len(lines)),
    }


def speakers(
    desk: Desk, source: Source, accents: list[str], file: str, before: str, content: Base64Bytes | None = None
) -> Answer:
    """Transcriptions from a file of the folder, or from one whose `content` the browser sent."""

    def evaluation(text: str | None) -> Any:
        with desk.using(Source(name=source.name, text=text), {} if content is None else {file: content}) as grammar:
            shared = [name for name in accents if name in grammar.accents]
            return fstcompile.evaluate(grammar, desk.workspace.folder / file, accents=shared, skip_bad=True)

    now, shifts = evaluation(source.text), {}
    with suppress(FstcError):
        shifts = (
            {own.accent: own for own in fstcompile.shifts(evaluation(before), now)} if before != source.text else {}
        )
    skipped = [problem_of(error, desk.workspace.folder) for error in now.expected.skipped]
    rows = [row for row in now.table() if row.accent in now.names]
    return {"html": rendered("speakers.html", rows=rows, shifts=shifts, skipped=skipped, unsaid=now.expected.unsaid)}


def export(desk: Desk, source: Source, format: str, accents: list[str], lines: list[str] | None) -> Answer:
    """It has no time limit, as a whole lexicon may take a minute. The grammar has compiled within the limit before."""
    with desk.workspace.confined():
        name, content, done = fstcompile.export_download(desk.load(source), format, words=lines, accents=accents)
    skipped = [problem_of(error, desk.workspace.folder) for error in done.skipped]
    return {
        "name": name,
        "content": b64encode(content).decode(),
        "html": rendered("exported.html", name=name, done=done, skipped=skipped),
    }


JOBS = checked(words, report, speakers, export)
