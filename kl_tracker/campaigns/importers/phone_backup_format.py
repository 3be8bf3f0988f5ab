"""Defines the parts that kl reads of a backup from the phone tracker net13200/Kingdom-legacy-helper."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator
from pydantic.alias_generators import to_camel

from kl_tracker import limits
from kl_tracker.cards.card_sets import Expansion
from kl_tracker.cards.documents import field_name, parse, validation_problems
from kl_tracker.cards.fields import Count, Fame
from kl_tracker.errors import Malformed
from kl_tracker.text import clean

_NEWEST_VERSION = 2
_BOUNDED_LIST: Any = Field(default_factory=list, max_length=limits.CARDS_AT_ONCE)


class _BackupPart(BaseModel):
    """Is the base of the backup's records. Their keys are in camel case, and unknown keys are ignored."""

    model_config = ConfigDict(alias_generator=to_camel, populate_by_name=True)

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        return {key: value for key, value in data.items() if value is not None}


class _LoggedResource(_BackupPart):
    id: str = ""
    name: str = ""


class _LoggedSticker(_BackupPart):
    text: str = ""


class LoggedCard(_BackupPart):
    """Holds one card of the backup. `serial` is its printed number, and `boosts` its resource stickers."""

    serial: Count
    name: str = ""
    notes: str = ""
    orientation: Literal["front-top", "front-bottom", "back-top", "back-bottom"] = "front-top"
    status: Literal["kingdom", "permanent", "destroyed", "purged", "undiscovered"] = "kingdom"
    boosts: dict[str, Annotated[int, Field(ge=0, le=limits.STICKERS)]] = Field(default_factory=dict)
    stickers: list[_LoggedSticker] = _BOUNDED_LIST
    checkboxes_marked: Count = 0
    one_time_crossed_out: Count = 0
    fame: Fame = 0
    added_round: Count = 0


class _LoggedPurge(_BackupPart):
    label: str = ""
    fame: Fame
    round: Count = 0


class _LoggedRound(_BackupPart):
    number: Count = 1
    discovered: list[Count] = _BOUNDED_LIST
    notes: str = ""
    expansion_id: str = ""


class LoggedExpansion(_BackupPart):
    """Holds one expansion of the backup, under the name that the player typed."""

    id: str = ""
    name: str
    status: Literal["playing", "finished"] = "finished"
    score: Fame | None = None
    start_round: Count = limits.MARKS  # if missing, the largest count: after every logged round
    rounds_planned: Count = 0
    prep: list[bool] = _BOUNDED_LIST  # the ticks for the steps of its opening purge


class LoggedCampaign(_BackupPart):
    """Holds one campaign of the backup."""

    id: str = ""
    name: str = ""
    resources: list[_LoggedResource] = _BOUNDED_LIST
    round: _LoggedRound = _LoggedRound()
    rounds: list[_LoggedRound] = _BOUNDED_LIST
    next_serial: Count | None = None
    game_over: bool = False
    cards: list[LoggedCard] = _BOUNDED_LIST
    purges: list[_LoggedPurge] = _BOUNDED_LIST
    purged_fame_adjust: Fame = 0
    base_score: Fame | None = None
    expansions: list[LoggedExpansion] = Field(default_factory=list, max_length=20)


class PhoneBackup(_BackupPart):
    """Holds the whole backup."""

    schema_version: int
    campaigns: list[LoggedCampaign] = Field(min_length=1)
    active_id: str | None = None


# Each expansion of the backup, with the one of kl's that it was recognised as, if any.
MatchedExpansions = list[tuple[LoggedExpansion, Expansion | None]]


def read_backup(filename: str, text: str) -> PhoneBackup:
    document = parse(filename, text)
    path = ["ledger"] if isinstance(document.data, dict) and "ledger" in document.data else []
    try:
        backup = PhoneBackup.model_validate(document.data["ledger"] if path else document.data)
    except ValidationError as error:
        where, cause = next(validation_problems(error), ([], "this is not a backup"))
        raise document.problem([*path, *where], f"{field_name(where)}: {cause}. Back it up again.") from error
    if (version := backup.schema_version) > _NEWEST_VERSION:
        raise Malformed(
            f"{filename} is a backup of version {version}, and {_NEWEST_VERSION} is the last known."
        )
    return backup


def clean_text(typed: str, longest: int = limits.TEXT_LENGTH) -> str:
    """Cleans and truncates a text from the backup, which has no limit on length."""
    return clean(typed[:longest], "text")
