"""YAML read as plain text, lists and mappings, with the line and column of every value.

Scalars stay text, so `no`, `on` and `9` mean what they say; a pydantic model converts the ones that are numbers.
"""

import re
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, TypeVar

import yaml

from fstcompile.errors import FstcError, Place, shortened, suggestion, unknown
from fstcompile.io.files import PathLike, label, read_text

if TYPE_CHECKING:
    from pydantic import BaseModel

Model = TypeVar("Model", bound="BaseModel")
Key = tuple[str | int, ...]

MAX_BYTES = 5_000_000
MAX_VALUES = 300_000  # counted with aliases expanded
MAX_DEPTH = 20
MAX_ERRORS = 10

_ARROW = re.compile("->|→")
_COLON_HINT = (
    "YAML takes a colon that ends a phone for its own; write the length mark ː, or put the text in double quotes"
)
_COMMA_HINT = "a number needs a decimal point, as in 0.7, not a comma"
_DECIMAL_COMMA = re.compile(r"-?\d+,\d+")
_PERCENT = re.compile(r"(\d+(?:\.\d+)?) ?%")
_PASTED_SPACE = re.compile(r"^ *(?:[\w-]*:|-)?\xa0")
_SEVERAL_COLONS = re.compile(r"\S:\s.*\S:(\s|$)")
_OPENING_OF_TEXT = r"""(?:["']|[|>][-+]?\s)?"""
_QUOTE_HINT = "put the rule in double quotes"


@dataclass
class Document:
    source: str
    value: Any = None
    places: dict[Key, Place] = field(default_factory=dict)
    text: str = ""
    spans: dict[Place, tuple[int, int]] = field(default_factory=dict)
    """For each of those places, where in the text its value starts and, if that is text, ends."""

    def place(self, *key: str | int) -> Place:
        """Where the value at `key` stands. Parts of the key that the document lacks are passed over."""
        return self.places.get(self._known(key), Place(self.source, 1, 1))

    def pinpointed(self, error: FstcError) -> FstcError:
        """An error about one of this document's values, with the line and column of its culprit."""
        if error.place not in self.spans or error.culprit is None:
            return error
        if isinstance(error.culprit, str):
            lead = rf"(?s:.*?)(?<!\w)(?={re.escape(error.culprit)}(?!\w))"
        else:
            lead = rf"{_OPENING_OF_TEXT}(?:\s*\S){{{error.culprit}}}\s*"
        if not (found := re.compile(lead).match(self.text, *self.spans[error.place])):
            return error
        at = found.end()
        line, column = self.text.count("\n", 0, at) + 1, at - self.text.rfind("\n", 0, at)
        return FstcError(error.cause, Place(self.source, line, column))

    def _known(self, key: Key) -> Key:
        found: Key = ()
        for part in key:
            if (*found, part) in self.places:
                found = (*found, part)
        return found

    def validated(self, model: type[Model]) -> Model:
        """The document as a pydantic model, or one error that lists every problem."""
        from pydantic import ValidationError

        try:
            return model.model_validate(self.value)
        except ValidationError as error:
            schema = model.model_json_schema()
            problems: dict[Key, FstcError] = {}
            for problem in error.errors():
                key, last = self._known(problem["loc"]), str(problem["loc"][-1]) if problem["loc"] else ""
                if problem["type"] == "extra_forbidden":
                    problems[key] = _unknown_key(last, _keys_at(schema, schema, key[:-1]), self.place(*key))
                else:
                    text = f"{last} is missing" if problem["type"] == "missing" else problem["msg"]
                    text = re.sub(r"^Value error, | or instance of \w+", "", text)
                    text = text.replace(
                        "Input should be a valid dictionary", "expected keys with values, as in name: value"
                    )
                    if _DECIMAL_COMMA.fullmatch(str(problem["input"])):
                        text = _COMMA_HINT
                    elif problem["type"] == "float_parsing" and (share := _PERCENT.fullmatch(str(problem["input"]))):
                        text = f"write {share[0]} as {float(share[1]) / 100:g}"
                    about = ".".join(map(str, key)) or "the file"
                    problems.setdefault(key, FstcError(f"{about}: {text}", self.place(*key)))
            # Each side of a union complains; the deepest complaint is the one about what was meant.
            first, *rest = [e for k, e in problems.items() if not any(o != k and o[: len(k)] == k for o in problems)]
            raise FstcError("\n".join([first.cause, *map(str, rest[:MAX_ERRORS])]), first.place) from None


def _keys_at(schema: dict[str, Any], part: Any, key: Key) -> list[str]:
    """The keys that a JSON Schema allows in the mapping at `key`, counted from a `part` of it."""
    if not isinstance(part, dict):
        return []
    if "$ref" in part:
        return _keys_at(schema, schema["$defs"][part["$ref"].rpartition("/")[2]], key)
    if choices := part.get("anyOf") or part.get("allOf"):
        return [name for choice in choices for name in _keys_at(schema, choice, key)]
    if not key:
        return list(part.get("properties", ()))
    inner = part.get("properties", {}).get(key[0]) or part.get("additionalProperties") or part.get("items")
    return _keys_at(schema, inner, key[1:])


def _unknown_key(name: str, allowed: list[str], place: Place) -> FstcError:
    """Short keys are all somewhat alike, so only a close one is suggested."""
    hint = suggestion(name, allowed, likeness=0.65) or f"; the keys here are {', '.join(dict.fromkeys(allowed))}"
    return FstcError(f"unknown key {shortened(name)!r}{hint if allowed else ''}", place, name)


def read_document(path: PathLike) -> Document:
    return parse_document(read_text(path), label(path))


def parse_document(text: str, source: str) -> Document:
    if len(text) > MAX_BYTES:
        raise FstcError(f"the file is larger than the limit of {MAX_BYTES:,} characters", Place(source))
    reader = _Reader(Document(source, text=text), text.split("\n"))
    try:
        reader.document.value = reader.read(text)
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, reader) from None
    except yaml.YAMLError as error:
        raise FstcError(f"not valid YAML: {str(error).splitlines()[0]}", Place(source)) from None
    return reader.document


def _syntax_error(error: yaml.MarkedYAMLError, reader: "_Reader") -> FstcError:
    marks = [mark.line for mark in (error.problem_mark, error.context_mark) if mark] or [0]
    rules = [line for line in marks if _ARROW.search(reader.line(line))]
    cause = f"not valid YAML: {error.problem}"
    if reader.line(marks[0]).lstrip(" ").startswith("\t"):
        cause = "YAML must be indented with spaces, not tabs"
    elif pasted := [at for at in range(marks[0] + 1) if _PASTED_SPACE.search(reader.line(at))]:
        return FstcError(
            "YAML needs a plain space here, not a no-break one", Place(reader.document.source, pasted[0] + 1)
        )
    elif rules:
        cause += f"; {_QUOTE_HINT}"
    elif "unexpected ':'" in cause or ("mapping values" in cause and _SEVERAL_COLONS.search(reader.line(marks[0]))):
        cause += f"; {_COLON_HINT}"
    elif "flow" in str(error.context):
        cause += "; close each bracket, and put a symbol such as ? # { or @ in double quotes"
    line = (rules or marks)[0]
    column = next((mark.column for mark in (error.problem_mark, error.context_mark) if mark and mark.line == line), 0)
    return FstcError(cause, Place(reader.document.source, line + 1, column + 1))


class _Reader:
    """Builds values from parser events, which lets it stop at a limit before the nesting costs anything."""

    def __init__(self, document: Document, lines: list[str]) -> None:
        self.document = document
        self.text_lines = lines
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.count = 0

    def line(self, index: int) -> str:
        return self.text_lines[index] if index < len(self.text_lines) else ""

    def read(self, text: str) -> Any:
        self.events: Any = yaml.parse(text, yaml.CBaseLoader)
        values = [self.value(next(self.events), ()) for e in self.events if isinstance(e, yaml.DocumentStartEvent)]
        values = [value for value in values if value]
        if len(values) != 1:
            cause = "the file holds several YAML documents" if values else "the file is empty"
            raise FstcError(cause, Place(self.document.source, 1))
        return values[0]

    def place(self, event: Any) -> Place:
        return Place(self.document.source, event.start_mark.line + 1, event.start_mark.column + 1)

    def value(self, event: Any, key: Key) -> Any:
        place = self.place(event)
        known = self.document.places.setdefault(key, place)
        self.document.spans[known] = event.start_mark.index, event.end_mark.index
        before = self.count
        self.count += 1
        if len(key) > MAX_DEPTH:
            raise FstcError(f"the YAML is nested deeper than the limit of {MAX_DEPTH}", place)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise unknown("YAML anchor", str(event.anchor), self.anchors, place)
            value, size = self.anchors[event.anchor]
            self.count += size
        elif event.tag:
            raise FstcError(f"YAML reads {event.tag!r} as a tag; put the text in double quotes", place)
        else:
            value = self.scalar(event, place) if isinstance(event, yaml.ScalarEvent) else self.collection(event, key)
            if event.anchor:
                self.anchors[event.anchor] = value, self.count - before
        if self.count > MAX_VALUES:
            raise FstcError(f"with its aliases expanded, the file passes the limit of {MAX_VALUES:,} values", place)
        return value

    def scalar(self, event: Any, place: Place) -> str:
        rest = self.line(event.end_mark.line)[event.end_mark.column :]
        if not event.style and _ARROW.search(event.value) and event.value[0] in "“„‘":
            raise FstcError(
                'the rule is in curly quotes, as a word processor writes them; use straight ones (")', place
            )
        if not event.style and _ARROW.search(event.value) and rest.lstrip().startswith("#"):
            raise FstcError(f"YAML takes this # for a comment, so the rule would lose it; {_QUOTE_HINT}", place)
        return str(event.value)

    def is_bare_key(self, line: int) -> bool:
        """Whether a line has `i:` with nothing after it, where `i: ""` would be a key with a value."""
        return bool(re.search(r"\S:\s*([,\]#]|$)", self.line(line - 1)))

    def check_not_cut_off(self, key: Any, place: Place) -> None:
        """Between braces, YAML ends a value at a comma, and takes the rest for a key with no value."""
        before, after = self.line(key.start_mark.line)[: key.start_mark.column], self.line(key.end_mark.line)
        if key.style or after[key.end_mark.column :].lstrip().startswith(":"):
            return
        if key.value.isdecimal() and re.search(r":\s*-?\d+,\s*$", before):
            raise FstcError(_COMMA_HINT, place)
        if re.search(r":\s[^{}\[\]\"']+,\s*$", before):
            cause = f"{key.value!r} has no value; if it belongs to the text before the comma, put that in double quotes"
            raise FstcError(cause, place)

    def collection(self, start: Any, key: Key) -> list[Any] | dict[str, Any]:
        items: list[Any] = []
        mapping: dict[str, Any] = {}
        for event in self.events:
            line, place = event.start_mark.line + 1, self.place(event)
            if isinstance(event, yaml.CollectionEndEvent):
                break
            if isinstance(start, yaml.SequenceStartEvent):
                items.append(self.value(event, (*key, len(items))))
                if isinstance(items[-1], dict) and list(items[-1].values()) == [""] and self.is_bare_key(line):
                    raise FstcError(f"{next(iter(items[-1]))}: is not text here; {_COLON_HINT}", place)
                continue
            if not isinstance(event, yaml.ScalarEvent):
                raise FstcError("a key must be text; put it in double quotes", place)
            if start.flow_style:
                self.check_not_cut_off(event, place)
            inner = (*key, event.value)
            if event.value in mapping:
                cause = f"{event.value!r} is repeated; it first stands at {self.document.place(*inner)}"
                raise FstcError(cause, place)
            self.document.places[inner] = place
            mapping[event.value] = self.value(next(self.events), inner)
        return items if isinstance(start, yaml.SequenceStartEvent) else mapping
