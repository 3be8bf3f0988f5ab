"""The ways in which a request is turned down. Each message names the cause and what to do."""

from kl_tracker.offers import FORCE, Offer


class Refused(Exception):
    """A request was turned down and nothing has changed."""

    reported = False  # whether a document about it has been printed already

    def __init__(self, message: str = "", *offers: Offer) -> None:
        super().__init__(message)
        self.offers = offers


class Malformed(Refused):
    """Text or a file cannot be read as what it should be."""


class Ambiguous(Refused):
    """More than one card fits a name."""


class Illegal(Refused):
    """The printed cards do not allow the move."""


class Overridable(Illegal):
    """An illegal move that is recorded all the same if the player insists."""

    ADVICE = " If the table says otherwise, add --force."

    def __init__(self, message: str = "", *offers: Offer) -> None:
        super().__init__(message, *offers, FORCE)


class Declined(Refused):
    """The player said no to the last confirmation."""


class Stale(Refused):
    """The campaign has changed since the question or the page was shown."""


class StorageFault(Refused):
    """The database cannot be read or written."""
