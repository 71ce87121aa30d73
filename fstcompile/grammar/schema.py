"""The keys of a grammar file. The JSON Schema for editors is generated from these models."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, TypeAdapter

from fstcompile.phones.schema import Declarations, Locale

Texts = str | list[str]
MAX_PASSES = 20


def _empty_as_mapping(value: Any) -> Any:
    return {} if value == "" else value


def _with_key_rewrite(value: Any) -> Any:
    return value if isinstance(value, dict) else {"rewrite": value}


class _RewriteAlone(BeforeValidator):
    """Shows the short form in the JSON Schema, as `json_schema_input_type` does only from pydantic 2.12."""

    def __get_pydantic_json_schema__(self, entry: Any, handler: Any) -> dict[str, Any]:
        return {"anyOf": [*TypeAdapter(Texts).json_schema()["anyOf"], handler(entry)]}


MayBeEmpty = BeforeValidator(_empty_as_mapping)


class VersionEntry(BaseModel):
    """One form that a rule takes."""

    model_config = ConfigDict(extra="forbid")

    rewrite: Texts = Field([], description="`A -> B / L _ R` in quotes, or a list of them that apply at once.")
    note: str = Field("", description="One line on what the rule does, and why.")
    examples: Annotated[dict[str, Texts], MayBeEmpty] = Field(
        {}, description="Inputs, each with what this rule alone makes of it. `fstc check` runs them."
    )
    direction: Literal["simultaneous", "left-to-right", "right-to-left"] | None = Field(
        None, description="With a direction, the context behind is read on the rule's output, so a change spreads."
    )
    tier: str = Field("", description="The only phones that the rule sees, such as `V`. It looks through the others.")
    otherwise: "Version | None" = Field(None, description="What applies in a word where the rewrite has no match.")
    repeat: int | None = Field(
        None, ge=1, le=MAX_PASSES, description="Apply the rule until nothing changes, but at most so many times."
    )
    forbid: Texts = Field([], description="In place of a rewrite: patterns, `A / L _ R`, that no form may have here.")
    avoid: Texts = Field([], description="In place of a rewrite: patterns whose every occurrence adds `cost`.")
    cost: float = Field(1.0, gt=0, le=100, description="What each occurrence of a pattern to avoid costs.")


Version = Annotated[VersionEntry, _RewriteAlone(_with_key_rewrite)]


class RuleEntry(VersionEntry):
    """A named rule."""

    use: str = Field("", description="In place of a rewrite: an earlier rule, which applies again here.")
    optional: bool = Field(False, description="The rule applies or not at each place.")
    probability: float | None = Field(None, ge=0, le=1, description="The chance that the rule applies at a place.")
    versions: dict[str, Version] = Field({}, description="Forms of the rule that an accent picks by name.")
    before: str = Field("", description="Put this rule, and those that follow it here, before an inherited rule.")
    after: str = Field("", description="Put this rule, and those that follow it here, after an inherited rule.")


Rule = Annotated[RuleEntry, _RewriteAlone(_with_key_rewrite)]


class AccentEntry(BaseModel):
    """Which rules apply. What is not set here is inherited from the parent."""

    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)

    parent: str | int = Field("", description="The accent that this one inherits from.")
    note: str = Field("", description="One line on who speaks so.")
    locale: Locale = Field("", description="A BCP 47 tag, such as `en-GB`, if it is not the parent's or the grammar's.")
    weight: float | None = Field(
        None, ge=0.001, le=1000, description="How much it counts when a dictionary merges accents: 1 by default."
    )
    speaker: str = Field("", description="For one person's accent: their name, as corpora have it.")
    rules: Annotated[dict[str, str | float | bool], MayBeEmpty] = Field(
        {}, description="For each rule: on, off, optional, a probability, a version, or a version and a probability."
    )
    words: str | dict[str, str] = Field(
        {}, description="Words whose form here is not the lexicon's, or a lexicon file of them. The rules still apply."
    )
    second_forms: bool | None = Field(
        None, alias="second-forms", description="With off, a word of a bundled lexicon has only its first form."
    )
    letter_to_sound: str = Field(
        "", alias="letter-to-sound", description="A grammar with `letters` that reads words which the lexicon lacks."
    )
    reads: Literal["phones", "letters"] | None = Field(
        None, description="With `letters`, the letter-to-sound grammar reads every word."
    )
    examples: Annotated[dict[str, Texts], MayBeEmpty] = Field(
        {}, description="Words, or phones between slashes, each with its best form in this accent."
    )


class GrammarFile(Declarations):
    """An ordered list of named rules, and the accents that say which of them apply."""

    model_config = ConfigDict(title="fstcompile grammar")

    extends: Texts = Field([], description="Grammars, by name or path, whose rules and accents this one takes.")
    phones: Texts = Field("", description="The input's phones: a bundled inventory, a file, or a list.")
    open: bool | None = Field(None, description="Accept any well-formed phone, as a grammar with no `phones` does.")
    letters: str = Field("", description="For a letter-to-sound grammar: the letters that it reads.")
    lexicon: str = Field("", description="Where a bare word is looked up: a lexicon's name or a file.")
    spelling: str = Field("", description="The spelling table, by name or path. The default is the inventory's.")
    metric: str = Field("", description="The metric that prices changes, by name or path.")
    classes: Annotated[dict[str, Texts], MayBeEmpty] = Field({}, description="Named sets of phones.")
    sequences: Annotated[dict[str, str], MayBeEmpty] = Field({}, description="Named patterns, such as `Rhyme: V C*`.")
    rules: Annotated[dict[str, Rule], MayBeEmpty] = Field({}, description="The rules, in the order that they apply.")
    accents: Annotated[dict[str, Annotated[AccentEntry, MayBeEmpty]], MayBeEmpty] = Field(
        {}, description="The accents. With none, the one accent `default` has every rule on."
    )


class SpellingFile(BaseModel):
    """How a language's letters spell its phones."""

    model_config = ConfigDict(extra="forbid")

    format: int = Field(1, ge=1, le=1, description="The version of the file format.")
    description: str = Field("", description="One line on what this is.")
    letters: dict[str, str] = Field(description="Letters with their sounds, the likeliest first: `x: k s, ɡ z, ∅`.")
