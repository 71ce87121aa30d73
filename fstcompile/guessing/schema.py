"""The keys of a language's `affixes.yaml`."""

from pydantic import BaseModel, ConfigDict, Field


class AffixesFile(BaseModel):
    model_config = ConfigDict(extra="forbid")

    format: int = Field(1, ge=1, le=1, description="The version of the file format.")
    description: str = Field("", description="One line on what this is.")
    endings: str = Field("", description="A stem must have or take one of these, which tell a word from a name.")
    prefixes: dict[str, str] = Field({}, description="Letters that go before a whole word, with their spaced phones.")
    suffixes: dict[str, str] = Field({}, description="Letters that go after one, with theirs.")
    spellings: dict[str, str] = Field({}, description="Ends of words, each with the way that the lexicon spells it.")
