"""Defines the errors that refuse a request. Each message names the cause and what to do."""

from kl_tracker.offers import FORCE_OFFER, Offer


class Refused(Exception):
    """A request was turned down and nothing has changed."""

    reported = False  # whether the error has already been printed as part of the output

    def __init__(self, message: str = "", *offers: Offer) -> None:
        super().__init__(message)
        self.offers = offers


class Malformed(Refused):
    """Some text or a file cannot be parsed."""


class Ambiguous(Refused):
    """More than one card fits a name."""


class Illegal(Refused):
    """The printed cards do not allow the move."""


class Overridable(Illegal):
    """The move is illegal, but can be recorded with `--force`."""

    ADVICE = " If the table says otherwise, add --force."

    def __init__(self, message: str = "", *offers: Offer) -> None:
        super().__init__(message, *offers, FORCE_OFFER)


class Declined(Refused):
    """The player said no to the last confirmation."""


class Stale(Refused):
    """The campaign has changed since the question or the page was shown."""


class StorageFault(Refused):
    """The database cannot be read or written."""
