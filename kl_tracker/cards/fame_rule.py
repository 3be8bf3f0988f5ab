"""Defines the printed rules by which a stage's fame (its points) varies, as in "3 fame for each ship"."""

from typing import Literal, Self

from pydantic import model_validator

from kl_tracker.cards.fields import Count, Fame, Record, StageNumber, Tag

_COUNTS_THAT_NEED_OF = ("tag", "cards_tagged", "title", "production", "producers", "symbol")


class FameRule(Record):
    """Says what a stage counts, and how that count is turned into fame."""

    count: Literal[
        "marks", "unmarked", "highest_box", "box_sum", "written", "itself", "own_production",
        "tag", "cards_tagged", "symbol", "title", "production", "producers", "cards", "fameless", "negative",
        "purged_with",
    ]  # fmt: skip
    of: Tag = ""  # the tag, title or resource to count
    tagged: Tag = ""  # only cards with this tag are counted
    each: Fame = 1  # the fame for each thing counted
    most: Fame | None = None  # a cap on the fame
    short_of: Count | None = None  # what is missing from this number is counted instead
    at_least: Count | None = None  # `each` is given once, if the count reaches this
    at_most: Count | None = None  # `each` is given once, if the count does not exceed this
    stage: StageNumber | None = None  # the stage whose marks are counted, if it is another
    whole_stage: bool = False  # the printed fame and the stickers of `stage` count too
    only_purged: bool = False  # the rule applies only when the card is purged

    @model_validator(mode="after")
    def _check_fields_agree(self) -> Self:
        if (self.count in _COUNTS_THAT_NEED_OF) != bool(self.of):
            raise ValueError(
                f"`of` goes with a count of {', '.join(_COUNTS_THAT_NEED_OF)}, and only with those"
            )
        if self.tagged and not self.counts_cards:
            raise ValueError("`tagged` goes only with a count of other cards")
        if self.count == "purged_with" and not self.only_purged:
            raise ValueError("`purged_with` needs `only_purged`")
        if sum(bound is not None for bound in (self.most, self.short_of, self.at_least, self.at_most)) > 1:
            raise ValueError("give only one of most, short_of, at_least and at_most")
        return self

    @property
    def counts_cards(self) -> bool:
        """Tells whether the rule counts across the kingdom's cards, rather than on its own card."""
        return self.count in (*_COUNTS_THAT_NEED_OF, "cards", "fameless", "negative")

    def fame_for(self, counted: int) -> int:
        """Returns the fame that the rule gives for that count."""
        if self.at_least is not None:
            return self.each if counted >= self.at_least else 0
        if self.at_most is not None:
            return self.each if counted <= self.at_most else 0
        if self.short_of is not None:
            return self.each * max(0, self.short_of - counted)
        return self.each * counted if self.most is None else min(self.most, self.each * counted)

    @property
    def is_linear(self) -> bool:
        """Tells whether each counted item gives the same fame."""
        return all(bound is None for bound in (self.most, self.short_of, self.at_least, self.at_most))

    @property
    def grows_with_count(self) -> bool:
        """Tells whether a higher count never lowers the fame."""
        counts_down = self.at_most is not None or self.short_of is not None
        return self.each < 0 if counts_down else self.each >= 0
