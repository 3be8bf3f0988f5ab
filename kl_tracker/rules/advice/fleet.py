"""Previews the fleet as it would be if it sailed now.

In the Distant Lands expansion, part of the kingdom leaves on a voyage. Some cards, such as ships, always go,
and the player picks a few persons as crew.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from kl_tracker.errors import Illegal
from kl_tracker.offers import offer
from kl_tracker.rules.procedure import card_names
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.face import Face
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.steps.voyage import always_sails
from kl_tracker.text import plural


@dataclass(frozen=True)
class SailingCards:
    """Holds the cards that would sail now."""

    going: list[Face]  # those that always sail
    persons: list[Face]  # those who could be picked as crew
    crew: list[Face]  # those who are picked
    room: int  # the largest crew allowed
    ships: int
    ships_needed: int
    staying: list[Face]

    @property
    def fleet(self) -> list[Face]:
        return [*self.going, *self.crew]

    @property
    def fame_change(self) -> int:
        """Returns how sailing changes the score, since goals then count only the fleet or only home."""
        apart = fame.fame_of(self.fleet) + fame.fame_of(self.staying)
        return apart - fame.fame_of([*self.fleet, *self.staying])


def sailing_cards(game: Game, crew: Sequence[str] = ()) -> SailingCards:
    """Returns the fleet that would sail now with that crew, and refuses an invalid crew."""
    _refuse_unless_preparing(game)
    home = [face for face in game.faces("kingdom") if not face.card.pile]
    going = [face for face in home if always_sails(face)]
    persons = [f for f in home if "person" in f.tags and not (f.stage.permanent or always_sails(f))]
    room = _printed_count(game, "set_sail") + sum(face.stage.extra_crew for face in going)
    picked = card_names.owned_cards(Play(game.catalogue, game.kingdom, earlier=game), crew)
    _refuse_invalid_crew(picked, persons, room)
    ships = [face for face in home if "ship" in face.tags and not face.stage.permanent]
    sailing = {face.id for face in (*going, *picked)}
    return SailingCards(
        going=going,
        persons=persons,
        crew=picked,
        room=room,
        ships=sum(face.stage.counts_as.get("ship", 1) for face in ships),
        ships_needed=_printed_count(game, "four_ships"),
        staying=[face for face in game.faces("kingdom") if face.id not in sailing],
    )


def _refuse_unless_preparing(game: Game) -> None:
    if game.on_voyage:
        raise Illegal("The fleet has sailed already.", offer("see what it adds up to", "deck"))
    if game.came_home:
        raise Illegal("This kingdom has made its voyage, so no fleet will sail.")
    if game.progress.phase != "preparing":
        raise Illegal(
            f"The fleet belongs to {game.voyage.name}, which has not begun.", offer("play on", "round")
        )


def _refuse_invalid_crew(crew: Sequence[Face], persons: Sequence[Face], room: int) -> None:
    for face in crew:
        if always_sails(face):
            raise Illegal(f"{face} sails in any case and takes no place. Leave it out.")
        if face.id not in [person.id for person in persons]:
            raise Illegal(f"{face} is not a person of your deck. Leave it out.")
    if len(crew) > room:
        raise Illegal(f"There is room for {plural(room, 'person')}, not {len(crew)}. Name fewer.")


def _printed_count(game: Game, function: str) -> int:
    """Returns the `count` of the card step that calls `function`, such as the number of ships needed."""
    steps = (step for stage in game.parchment_with_function(function).stages for step in stage.all_steps())
    return next(step.count or 0 for step in steps if step.function == function)
