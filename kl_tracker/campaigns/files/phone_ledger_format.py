"""The shape of a backup of the phone tracker, as far as it is read."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator
from pydantic.alias_generators import to_camel

from kl_tracker import limits
from kl_tracker.cards.documents import complaints, field_name, parse
from kl_tracker.cards.fields import Count, Fame
from kl_tracker.errors import Malformed

NEWEST = 2
_Many: Any = Field(default_factory=list, max_length=limits.CARDS_AT_ONCE)


class _Part(BaseModel):
    """The tracker's keys are in camel case. Those that mean nothing here are passed over."""

    model_config = ConfigDict(alias_generator=to_camel, populate_by_name=True)

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, data: Any) -> Any:
        return (
            {key: value for key, value in data.items() if value is not None}
            if isinstance(data, dict)
            else data
        )


class _Sticker(_Part):
    text: str = ""


class LoggedCard(_Part):
    serial: Count
    name: str = ""
    notes: str = ""
    orientation: Literal["front-top", "front-bottom", "back-top", "back-bottom"] = "front-top"
    status: Literal["kingdom", "permanent", "destroyed", "purged", "undiscovered"] = "kingdom"
    boosts: dict[str, Annotated[int, Field(ge=0, le=limits.STICKERS)]] = Field(default_factory=dict)
    stickers: list[_Sticker] = _Many
    checkboxes_marked: Count = 0
    one_time_crossed_out: Count = 0
    fame: Fame = 0
    added_round: Count = 0


class _Purge(_Part):
    label: str = ""
    fame: Fame
    round: Count = 0


class _Round(_Part):
    number: Count = 1
    discovered: list[Count] = _Many
    notes: str = ""


class Chapter(_Part):
    name: str
    status: Literal["playing", "finished"] = "finished"
    score: Fame | None = None
    start_round: Count = limits.MARKS


class Campaign(_Part):
    id: str = ""
    name: str = ""
    round: _Round = _Round()
    rounds: list[_Round] = _Many
    next_serial: Count | None = None
    game_over: bool = False
    cards: list[LoggedCard] = _Many
    purges: list[_Purge] = _Many
    purged_fame_adjust: Fame = 0
    base_score: Fame | None = None
    expansions: list[Chapter] = Field(default_factory=list, max_length=20)


class Ledger(_Part):
    schema_version: int
    campaigns: list[Campaign] = Field(min_length=1)
    active_id: str | None = None


def read_ledger(name: str, text: str) -> Ledger:
    document = parse(name, text)
    at = ["ledger"] if isinstance(document.data, dict) and "ledger" in document.data else []
    try:
        ledger = Ledger.model_validate(document.data["ledger"] if at else document.data)
    except ValidationError as error:
        where, cause = next(complaints(error), ([], "this is not a backup"))
        raise document.problem([*at, *where], f"{field_name(where)}: {cause}. Back it up again.") from error
    if ledger.schema_version > NEWEST:
        raise Malformed(
            f"{name} is a backup of version {ledger.schema_version}, and {NEWEST} is the last known."
        )
    return ledger
