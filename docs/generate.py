"""Writes the command and library references and the JSON Schema from the code. Run `make docs`."""

import inspect
import json
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any, get_args, get_origin

import click

import fstcompile
from fstcompile.cli import GROUPS
from fstcompile.grammar.schema import GrammarFile

COMMANDS = """# Commands

`fstc COMMAND --help` prints what this page says of a command. `python -m fstcompile` is the same as `fstc`.

GRAMMAR is a bundled name, a YAML file, or a FAR that `compile` wrote. {arguments} `-` is standard input.

Tables go to standard output, and messages to standard error. A mistake in the input exits with status 1, and a mistake
in usage with 2. An output file is written whole or not at all, and never over a file that the command reads.

## Shared options

Each command lists the ones that it takes, after "Shared".

"""
#: An option is shared if this many commands have it with the same help.
SHARED_BY = 3

LIBRARY = """# Library

```pycon
>>> import fstcompile
>>> grammar = fstcompile.load("de-en")
>>> grammar.pronounce("weather", accent="3")[0].phones
'v ˈɛ z ɐ'
```

Give a grammar, lexicon, inventory or metric by its name, by its path or as the loaded object. `help()` on a call
explains its arguments. A result's `table()` gives the rows that the matching command prints.

In a signature, `...` stands for some of these keywords: {shared}.
They work like the [commands' options](commands.md).
With `skip_bad=True`, the result lists what was left out as `skipped`.
"""
SHARED_KEYWORDS = ("accents", "guess", "inventory", "lexicon", "metric", "notation", "skip_bad", "where")
#: Every public name, under what a user wants to do. A class's other methods are how the packages talk to each other.
TASKS = {
    "Say words in an accent": """load Grammar Grammar.pronounce Grammar.apply Grammar.pronounce_all Grammar.apply_all
        Variant Variants write_variants accent_lexicon transcribe Grammar.save Grammar.fst""",
    "Be ready for the first call": "warm Grammar.warm",
    "Handle errors": "FstcError UnknownWordError",
    "Read lexicons and phones": """load_lexicon Lexicon Grammar.lexicon Dictionary dictionary_symbols fill_lexicon
        build_lexicon derive_codings load_inventory Inventory Inventory.split""",
    "Guess from spelling": "train_g2p load_g2p G2P G2P.guess G2P.guess_all G2P.save G2P.fst",
    "Hear an accent": "speak Speech Speech.save Speech.wav speak_corpus load_voice voice_for Voice Voice.say",
    "Look into a grammar": """catalogue check count_firings explain why_not accent_tree differing_rules differing_words
        draw""",
    "Build an editor": """Workspace Workspace.load Workspace.confined Workspace.files Workspace.read Workspace.save
        side_by_side explain_word mark_changes example_inputs shifts
        export_download bundled_grammars ipa_keys messages_to""",
    "Compare forms": """distance distances distance_matrix read_matrix compare compare_all compare_pairs lookup Index
        Index.lookup Index.lookup_all read_queries load_metric fit_metric FittedMetric edit_transducer""",
    "Assess and learn from speakers": """read_observations evaluate write_evaluation_report diagnose
        write_diagnosis_report score identify fit learn_grammar train_grader load_grader predictive_phones""",
    "Export": "export_grammar expand_lexicon Pruning confusions map_inventory merge_inventories",
    "Work with recordings": """read_recordings align_recordings recognise train_phones load_acoustic_model
        acoustic_distances write_acoustics_report""",
}
#: What users need of a result. A named tuple that is not listed shows all its fields.
MEMBERS = {
    "AccentLexicon": "missing save",
    "AccentTree": "parents notes settings",
    "AcousticDistances": "phones costs",
    "AcousticModel": "name",
    "PhoneLayer": "credit skipped save",
    "AlignedRecordings": "rows heard_lexicon write_textgrids",
    "Codings": "lexicon misfits",
    "Derivation": "given changes phones cost",
    "Diagnosis": "table summary",
    "DictionarySymbols": "readings save",
    "Evaluation": "table",
    "Fit": "table save",
    "Grader": "predict save",
    "InventoryMap": "substitutions save",
    "Learned": "rules training held_out save",
    "MergedInventory": "inventory coverage save",
    "Observations": "words speakers observed",
    "Recognition": "table transcripts",
    "Recording": "speaker path text",
    "Line": "words error",
    "Report": "problems failed notes",
    "SpokenCorpus": "table words seconds",
}
PLAIN = {"float": "a number", "int": "a number", "str": "a string", "bytes": "bytes", "ndarray": "a NumPy array"}


def _listed(names: Any) -> str:
    return ", ".join(f"`{name}`" for name in names)


def _member(name: str, member: Any) -> str:
    """An attribute's name, or a method's with the arguments that it needs."""
    if not callable(member):
        return name
    _, *parameters = inspect.signature(member).parameters.values()
    return f"{name}({', '.join(p.name for p in parameters if p.default is p.empty)})"


def _members(result: type) -> list[str]:
    names = MEMBERS[result.__name__].split() if result.__name__ in MEMBERS else getattr(result, "_fields", ())
    fields = getattr(result, "__annotations__", ())
    return [name if name in fields else _member(name, getattr(result, name)) for name in names]


def _in_words(result: Any, *, many: bool = False) -> str:
    """A type as a user meets it, such as "a list of rows with `word`, `phones`". Empty if the docstring must say."""
    name = getattr(result, "__name__", "")
    if name in ("list", "Results", "Iterator") and get_origin(result):
        items = _in_words(get_args(result)[0], many=True)
        return items and f"{'an iterator' if name == 'Iterator' else 'lists' if many else 'a list'} of {items}"
    if name in PLAIN or not inspect.isclass(result):
        return PLAIN.get(name, "")
    if name in fstcompile.__all__:
        return f"`{name}`" if many or name.endswith("s") else f"{'an' if name[0] in 'AEIOU' else 'a'} `{name}`"
    members = _listed(_members(result))
    if inspect.isfunction(rows := getattr(result, "__iter__", None)):
        yielded = _in_words(get_args(rows.__annotations__["return"])[0], many=True) or "dictionaries"
        return f"an iterable of {yielded}" + (members and f". It has {members}")
    return members and f"{'rows' if many else 'an object'} with {members}"


def _signature(function: Any) -> str:
    parameters = [p for p in inspect.signature(function).parameters.values() if p.name != "self"]
    own = [p for p in parameters if p.kind != p.KEYWORD_ONLY or p.name not in SHARED_KEYWORDS]
    # A default that is an object of ours has no short spelling.
    shown = [
        p.name if p.default is p.empty else f"{p.name}={'…' if '(' in repr(p.default)[1:-2] else repr(p.default)}"
        for p in own
    ]
    if any(p.kind == p.KEYWORD_ONLY for p in own):
        shown.insert(sum(p.kind != p.KEYWORD_ONLY for p in own), "*")
    return ", ".join([*shown, *["..."] * (own != parameters)])


def _entry(name: str) -> str:
    """The call, the first paragraph of its docstring, and what it returns."""
    owner, _, method = name.partition(".")
    thing = getattr(getattr(fstcompile, owner), method) if method else getattr(fstcompile, owner)
    summary = " ".join(inspect.cleandoc(thing.__doc__).split("\n\n")[0].split())
    if inspect.isclass(thing):
        return f"- `{name}`: {summary}\n"
    result = thing.__annotations__["return"]
    result = vars(sys.modules[thing.__module__]).get(result) if isinstance(result, str) else result
    returned = "" if "Returns" in summary else _in_words(result)
    return f"- `{name}({_signature(thing)})`: {summary}{returned and f' Returns {returned}.'}\n"


def _library() -> Iterator[str]:
    if unlisted := set(fstcompile.__all__) - set(" ".join(TASKS.values()).split()):
        sys.exit(f"docs/generate.py: put these public names under one of TASKS: {' '.join(sorted(unlisted))}")
    yield LIBRARY.format(shared=_listed(SHARED_KEYWORDS))
    for task, names in TASKS.items():
        yield f"\n## {task}\n\n"
        yield from map(_entry, names.split())


def _contexts(group: click.Group, parent: click.Context) -> Iterator[click.Context]:
    """Each command of a group, followed by its subcommands."""
    for name, command in group.commands.items():
        context = click.Context(command, parent, name)
        yield context
        if isinstance(command, click.Group):
            yield from _contexts(command, context)


def _options(context: click.Context) -> dict[str, str]:
    """Each option's line in a list, with its first name."""
    lines = {}
    for option in context.command.params:
        if isinstance(option, click.Option) and (record := option.get_help_record(context)):
            default = " ".join(option.default) if option.multiple and option.show_default else option.default
            notes = [f"Default: {default}."] * bool(option.show_default) + ["Required."] * option.required
            usage = record[0].replace(" INTEGER RANGE", " N").replace(" FLOAT RANGE", " FLOAT")
            lines[f"- `{usage}`: {' '.join([option.help or '', *notes])}\n"] = option.opts[0]
    return lines


def _commands() -> Iterator[str]:
    root = click.Context(click.Command("fstc"), info_name="fstc")
    groups = {group.name: list(_contexts(group, root)) for group in GROUPS}
    contexts = [context for group in groups.values() for context in group]
    uses = Counter(line for context in contexts for line in _options(context))
    shared = [line for line, count in uses.items() if count >= SHARED_BY]
    first_use = {line: context for context in reversed(contexts) for line in _options(context)}
    yield COMMANDS.format(arguments=" ".join(dict.fromkeys(c.command.epilog for c in contexts if c.command.epilog)))
    yield from shared
    for title, group in groups.items():
        yield f"\n## {title}\n"
        for context in group:
            arguments = [piece for piece in context.command.collect_usage_pieces(context) if piece != "[OPTIONS]"]
            yield f"\n### `{' '.join([context.command_path, *arguments])}`\n\n"
            yield " ".join((context.command.help or "").split()) + "\n"
            options = _options(context)
            if own := [line for line in options if line not in shared and first_use[line] is context]:
                yield "\n" + "".join(own)
            elsewhere = defaultdict(list)
            for line in options:
                if line not in own:
                    where = "Shared" if line in shared else f"As for `{first_use[line].info_name}`"
                    elsewhere[where].append(options[line])
            yield from (f"\n{where}: {_listed(names)}.\n" for where, names in elsewhere.items())


def pages() -> dict[str, str]:
    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema", **GrammarFile.model_json_schema()}
    generated = "<!-- Generated by `make docs`. -->\n"
    return {
        "commands.md": generated + "".join(_commands()),
        "library.md": generated + "".join(_library()),
        "grammar.schema.json": json.dumps(schema, indent=1, ensure_ascii=False) + "\n",
    }


if __name__ == "__main__":
    for name, text in pages().items():
        Path(__file__).with_name(name).write_text(text, encoding="utf-8")
