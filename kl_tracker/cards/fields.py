"""The base class and the field types that card facts and campaign records share."""

from typing import Annotated, Any, Literal, get_args

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationInfo

from kl_tracker import limits
from kl_tracker.text import fold, printable


class Record(BaseModel):
    """Immutable, and strict about its keys."""

    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True)

    def plain(self) -> dict[str, Any]:
        """As JSON data, without the fields that have their default."""
        return self.model_dump(mode="json", exclude_defaults=True)


def _long_id(value: object, info: ValidationInfo) -> object:
    """In a card file, a bare number is a card of the file's own set."""
    text = str(value)
    return f"{info.context['set']}:{int(text)}" if info.context and text.isdecimal() else value


ID_PATTERN = r"^[a-z]{2,12}:(0|[1-9][0-9]{0,3})$"
CardId = Annotated[str, Field(pattern=ID_PATTERN), BeforeValidator(_long_id)]
StageNumber = Annotated[int, Field(ge=1, le=4)]
Count = Annotated[int, Field(ge=0, le=limits.MARKS)]
Fame = Annotated[int, Field(ge=-limits.FAME, le=limits.FAME)]
Name = Annotated[str, Field(max_length=limits.NAME_LENGTH), AfterValidator(printable)]
Words = Annotated[str, Field(max_length=limits.TEXT_LENGTH), AfterValidator(printable)]
Tag = Annotated[Name, AfterValidator(fold)]
StickerNumber = Annotated[str, Field(pattern=r"^[1-9][0-9]{0,2}[a-z]?$")]
Resource = Literal["coin", "wood", "stone", "metal", "sword", "goods"]
RESOURCES: tuple[Resource, ...] = get_args(Resource)
