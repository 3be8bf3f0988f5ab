"""Defines the base class and the field types that card data and campaign records share."""

import re
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationInfo

from kl_tracker import limits
from kl_tracker.text import fold, printable


class Record(BaseModel):
    """Is the base of the models of cards and campaigns, which are immutable and refuse unknown keys."""

    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True)

    def as_json(self) -> dict[str, Any]:
        """Returns the record as JSON data, without the fields that have their default."""
        return self.model_dump(mode="json", exclude_defaults=True)


def _with_set_prefix(value: object, info: ValidationInfo) -> object:
    """Turns a number without a set in a card file into a full id, using the file's own set."""
    text = str(value)
    return f"{info.context['set']}:{int(text)}" if info.context and text.isdecimal() else value


def _expand_ranges(value: object) -> object:
    """Expands the ranges in a list of cards, such as `3-15`. A single item is treated as a list of one."""
    items: list[object] = []
    for item in value if isinstance(value, list | tuple) else [value]:
        if ends := re.fullmatch(r"([a-z]+:)?([0-9]{1,3})-([0-9]{1,3})", str(item)):
            prefix, first, last = ends.groups("")
            # A backwards range stays as it is, to be refused as an id.
            items += [f"{prefix}{n}" for n in range(int(first), int(last) + 1)] or [item]
        else:
            items.append(item)
    return items


# A placeholder for a card's stage in a text, as in [[dl:83/2]]. The spoiler filter replaces it with the
# title if the player may see the card.
CARD_TOKEN = re.compile(r"\[\[([a-z]+:[0-9]+)/([1-4])\]\]")
ID_PATTERN = r"^[a-z]{2,12}:(0|[1-9][0-9]{0,3})$"
CardId = Annotated[str, Field(pattern=ID_PATTERN), BeforeValidator(_with_set_prefix)]
CardIds = Annotated[tuple[CardId, ...], BeforeValidator(_expand_ranges)]
StageNumber = Annotated[int, Field(ge=1, le=4)]
Count = Annotated[int, Field(ge=0, le=limits.MARKS)]
Fame = Annotated[int, Field(ge=-limits.FAME, le=limits.FAME)]
Name = Annotated[str, Field(max_length=limits.NAME_LENGTH), AfterValidator(printable)]
Words = Annotated[str, Field(max_length=limits.TEXT_LENGTH), AfterValidator(printable)]
Tag = Annotated[Name, AfterValidator(fold)]
# A sticker whose number is not known goes by its name.
StickerNumber = Annotated[str, Field(pattern=r"^([1-9][0-9]{0,2}[a-z]?|herbs)$")]
Resource = Annotated[str, Field(pattern=r"^[a-z]{2,20}$")]
RESOURCES: tuple[Resource, ...] = ("coin", "wood", "stone", "metal", "sword", "goods")  # a set may add more
