"""Parses the text of a rewrite. Names are left as typed; `names.py` gives them their meaning."""

import re
import unicodedata
from functools import cache, lru_cache
from itertools import accumulate
from typing import Any

from lark import Lark, Token, Transformer, UnexpectedInput, v_args

from fstcompile.errors import FstcError, shortened
from fstcompile.notation import syntax
from fstcompile.notation.syntax import Choice, Environment, Feature, Node, Pattern, Rewrite, Segment, Symbol

MAX_LENGTH = 5000
MAX_NESTING = 12
MAX_COUNT = 20
#: The name of `{C V}`, which is a slip for `{C, V}` unless it is captured.
BRACED_SEQUENCE = "{}"

_GRAMMAR = r"""
rewrite: pattern _ARROW outputs ["/" environments] ["//" environments]
members: (item ","?)+
condition: pattern ["/" environments] ["//" environments]
outputs: pattern ("|" pattern)*
environments: environment ("," environment)*
environment: [pattern] "_" [pattern]
pattern: item+
?item: segment | segment (STAR | COUNT) -> repeat
segment: core (ATTACHED_FEATURES | ATTACHED_SPELLING | ATTACHED_NUMBER)*
?core: NAME -> symbol
     | BOUNDARY -> symbol
     | "∅" -> nothing
     | FEATURES -> features
     | SPELLING -> letters
     | NUMBER -> reference
     | "{" pattern ("," pattern)* "}" -> choice
     | "(" pattern ")" -> maybe
     | "!" core -> negation

_ARROW.3: "->" | "→"
STAR: /\*(=\d+)?/
COUNT.2: /(?<![\s*({,|!\/_#+.→>])\{ ?\d+ ?(, ?\d* ?)?\}(=\d+)?/
ATTACHED_FEATURES.2: /(?<![\s\]*({,|!\/_#+.→])(?<!->)\[[^\[\]]*\]/
ATTACHED_SPELLING.2: /(?<![\s>*({,|!\/_#+.→])<[^<>]+>/
ATTACHED_NUMBER.2: /(?<![\s*({,|!\/_#+.→])(?<!->)=\d+/
FEATURES: /\[[^\[\]]*\]/
SPELLING: /<[^<>]+>/
NUMBER: /=\d+/
BOUNDARY: /##?|[+.]/
NAME: /(?!->)[^\s\[\]{}()<>,|\/!*=#+.∅→_](?:(?!->)[^\s\[\]{}()<>,|\/!*=#+.∅→_]|_(?=[A-Z0-9]))*/
%ignore /\s+/
"""
_FEATURE = re.compile(r"(?:([-+−])\s*)?(?:([αβγδεζ])\s*)?([{(][^})]*[})]|[^\s,]+)")
#: A `+` that is joined to what stands before it and not to what follows, as in a regular expression.
_PLUS_AS_REPEAT = re.compile(r"([^\s\[\]{(,|/_+#.>→]+(?:\[[^\]]*\])?|\[[^\]]*\])\+(?![^\s_,/)}#-])(?![^\[]*\])")


def _features(token: str) -> tuple[Feature, ...]:
    found: list[Feature] = []
    for sign, variable, name in _FEATURE.findall(token[1:-1]):
        if not sign and not variable and len(name) <= 2 and not found:
            raise FstcError(f"square brackets hold features, as [+voice]; write phones bare, or as {{{token[1:-1]}}}")
        if not sign and not variable:
            together = (
                f"; to agree as one, write {found[-1].variable}{{{found[-1].name} {name}}}"
                if found and found[-1].variable
                else ""
            )
            raise FstcError(f"the feature {name!r} needs a sign: write +{name} or -{name}{together}")
        found.append(Feature(" ".join(name.strip("{}()").replace(",", " ").split()), sign in ("", "+"), variable))
    return tuple(found)


def _spellings(token: str) -> list[str]:
    return unicodedata.normalize("NFC", token[1:-1].lower()).replace(",", " ").split()


@v_args(inline=True)
class _Tree(Transformer[Token, Any]):
    def rewrite(self, target: Pattern, outputs: Any, environments: Any, exceptions: Any) -> Any:
        return target, outputs, environments or (Environment(),), exceptions or ()

    def condition(self, pattern: Pattern, environments: Any, exceptions: Any) -> Any:
        return self.rewrite(pattern, (), environments, exceptions)

    def _items(self, *items: Any) -> tuple[Any, ...]:
        return items

    outputs = environments = pattern = members = _items

    def environment(self, left: Pattern | None, right: Pattern | None) -> Environment:
        return Environment(left or (), right or ())

    def segment(self, core: Node, *attached: str) -> Node:
        if not attached:
            return core
        parts = {token[0]: token for token in attached}
        if len(parts) < len(attached):
            raise FstcError("a phone takes one feature bundle, one spelling and one capture at most")
        features, spelling, number = (parts.get(opening) for opening in "[<=")
        if isinstance(core, syntax.Nothing) and spelling and not features and not number:
            silent = [Symbol(f"∅<{letters}>") for letters in _spellings(spelling)]
            return silent[0] if len(silent) == 1 else Choice(tuple((symbol,) for symbol in silent))
        if isinstance(core, syntax.Maybe) and number and len(core.pattern) > 1:
            raise FstcError(
                f"round brackets make a part optional; to capture a sequence, use braces, as in {{C V}}{number}"
            )
        inner, own = (None, core.features) if isinstance(core, Segment) else (core, ())
        spellings = tuple(f"<{letters}>" for letters in _spellings(spelling or ""))
        return Segment(inner, own + _features(features or ""), spellings, str(number or ""))

    def symbol(self, token: Token) -> Node:
        return Symbol(str(token))

    def nothing(self) -> Node:
        return syntax.Nothing()

    def features(self, token: Token) -> Node:
        return Segment(features=_features(token))

    def letters(self, token: Token) -> Node:
        return Choice(tuple(tuple(Symbol(f"‹{letter}›") for letter in run) for run in _spellings(token)))

    def reference(self, token: Token) -> Node:
        return syntax.Reference(str(token))

    def choice(self, *options: Pattern) -> Node:
        return Choice(options, BRACED_SEQUENCE if len(options) == 1 and len(options[0]) > 1 else "")

    def maybe(self, pattern: Pattern) -> Node:
        return syntax.Maybe(pattern)

    def repeat(self, inner: Node, token: str) -> Node:
        times, equals, number = token.partition("=")
        low, comma, high = ("0," if times == "*" else times.strip("{}").replace(" ", "")).partition(",")
        least, most = int(low), int(high) if high else None if comma else int(low)
        if max(least, most or 0) > MAX_COUNT or (most is not None and most < max(least, 1)):
            raise FstcError(f"the counts in {times} must rise, from 0 to the limit of {MAX_COUNT}")
        repeated = syntax.Repeat(syntax.group(inner.pattern) if isinstance(inner, syntax.Maybe) else inner, least, most)
        return syntax.Captured(repeated, equals + number) if number else repeated

    def negation(self, inner: Node) -> Node:
        return syntax.Not(inner)


@cache
def _parser() -> Lark:
    return Lark(
        _GRAMMAR,
        parser="lalr",
        lexer="basic",
        start=["rewrite", "condition", "pattern", "members"],
        transformer=_Tree(),
    )


def _parse(text: str, start: str) -> Any:
    if len(text) > MAX_LENGTH:
        raise FstcError(f"{shortened(text)!r} is longer than the limit of {MAX_LENGTH:,} characters")
    depth = max(accumulate((c in "({") - (c in ")}") for c in text), default=0)
    if depth > MAX_NESTING or re.search(r"(!\s*){3}", text):
        raise FstcError(f"{shortened(text)!r} is nested deeper than the limit of {MAX_NESTING}")
    if plus := _PLUS_AS_REPEAT.search(text):
        raise FstcError(
            f"+ is a morpheme boundary; for one or more write {plus[1]}{{1,}}, and for the boundary {plus[1]} +"
        )
    try:
        return _parser().parse(f" {text}", start=start)  # the space keeps a first bracket from looking attached
    except UnexpectedInput as error:
        ended = getattr(getattr(error, "token", None), "type", "") == "$END"
        at = len(text) if ended else (error.pos_in_stream or 1) - 1
        caret = " " * sum(not unicodedata.combining(character) for character in text[:at]) + "^"
        before = len(text[:at].replace(" ", ""))
        raise FstcError(f"{_cause(text, at, start)}\n    {text}\n    {caret}", culprit=before) from None


def _cause(text: str, at: int, start: str) -> str:
    if start == "rewrite" and "->" not in text and "→" not in text:
        return "a rule needs an arrow, as in A -> B / L _ R"
    if start == "rewrite" and text.startswith("/"):
        return "write the phones of a rule bare, as in t -> d, with no slashes or square brackets"
    if start == "rewrite" and text[at : at + 1] == "," and "/" not in text[:at]:
        return "put alternatives in braces, as in {p, t} -> {b, d}"
    if text[at : at + 1] == "|":
        return "put alternatives in braces, as in {i, e}; | stands only between outputs"
    if start != "rewrite" and text.startswith(("->", "→"), at):
        return "this is a pattern and changes nothing, so it has no arrow"
    if re.search(r"/.*\b(elsewhere|otherwise)$", text):
        return "for every other place, list a rewrite with no context after this one; see also the key otherwise"
    if "/" in text[:at] and "_" not in re.split("[/,]", re.sub(r"\{.*?\}|\[.*?\]", "", text[:at]))[-1]:
        return "an environment needs _ for the place of the change"
    if not text[:at].strip() or text[:at].rstrip().endswith(("->", "→")):
        return "something must stand here; write ∅ for nothing"
    return f"{text[at]!r} is not expected here" if at < len(text) else "the text ends too soon"


@lru_cache(maxsize=4096)
def parse_rewrite(text: str, start: str = "rewrite") -> Rewrite:
    """A `condition` is a target and its contexts, with no arrow and no outputs."""
    text = " ".join(text.split())
    try:
        return Rewrite(text, *_parse(text, start))
    except FstcError as error:
        # `V_V` reads as one name, like `AH_B`. Where that leaves no place for the change, it is the handbook's `V _ V`.
        change, slash, contexts = text.partition("/")
        try:
            return Rewrite(text, *_parse(change + slash + re.sub("_+", " _ ", contexts), start))
        except FstcError:
            raise error from None


def parse_members(text: str) -> Choice:
    """The members of a class, separated by spaces or commas."""
    return Choice(tuple((member,) for member in _parse(" ".join(text.split()), "members")))


def parse_sequence(text: str) -> Pattern:
    return _parse(" ".join(text.split()), "pattern")
