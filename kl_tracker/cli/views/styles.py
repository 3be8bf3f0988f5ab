"""Defines the colours and the sentences that several views share."""

from typing import TypedDict

from kl_tracker.text import plural

_TAG_COLOURS = {"seafaring": "cyan", "person": "yellow", "building": "bright_blue", "land": "green"}


class Banner(TypedDict):
    """Holds the fields that decide the colour of a stage's banner, the strip with its title."""

    tags: list[str]
    permanent: bool
    negative: bool


def colour(stage: Banner) -> str:
    if stage["negative"]:
        return "red"
    if stage["permanent"]:
        return "magenta"
    return next((shade for tag, shade in _TAG_COLOURS.items() if tag in stage["tags"]), "default")


def hidden_note(count: int) -> str:
    return (
        f"{plural(count, 'undiscovered card')} {'is' if count == 1 else 'are'} hidden; --spoilers shows all."
    )
