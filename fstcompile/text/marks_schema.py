"""The keys of a language's `marks.yaml`."""

from pydantic import BaseModel, ConfigDict, Field


class Case(BaseModel):
    """Each list holds words, endings such as `-ed`, and beginnings such as `h-`."""

    model_config = ConfigDict(extra="forbid")

    words: str = Field(description="The words that get the mark.")
    but: str = Field("", description="Those of them that do not.")
    before: str = Field("", description="The next word must be one of these.")
    not_before: str = Field("", alias="not-before", description="The next word must be none of these.")
    not_after: str = Field("", alias="not-after", description="The word before must be none of these.")
    hyphen: bool = Field(False, description="A hyphen must join it to the next word.")
    final: bool = Field(False, description="It must end its phrase. Otherwise it must not.")


class MarksFile(BaseModel):
    model_config = ConfigDict(extra="forbid")

    format: int = Field(1, ge=1, le=1, description="The version of the file format.")
    description: str = Field("", description="One line on what this is.")
    lists: dict[str, str] = Field({}, description="Named lists, whose names may stand in those of a case.")
    at_end: str = Field("", alias="at-end", description="The marks that follow a word's phones. Others go before them.")
    marks: dict[str, list[Case]] = Field(description="Each mark, with the cases in which a word gets it.")
