"""What a set says of itself, beside its cards."""

from kl_tracker.cards.fields import CardId, Count, Name, Record
from kl_tracker.cards.schema import SetId


class CardSet(Record):
    id: SetId
    name: Name
    size: Count | None = None
    last_in_order: Count | None = None
    small_expansions: tuple[CardId, ...] = ()
