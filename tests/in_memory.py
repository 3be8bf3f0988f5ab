"""Makes moves on the rules alone, with no database, so that a test of a card takes a few milliseconds."""

import shlex
from inspect import signature

import pytest
import yaml
from helpers import catalogue

from kl_tracker.errors import Overridable, Refused
from kl_tracker.rules.actions import Action
from kl_tracker.rules.changes import own_cards
from kl_tracker.rules.deck import notation
from kl_tracker.rules.procedure.answers import Answers, OpenQuestion, SavedAnswer
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.setup import table
from kl_tracker.rules.state import fame, invariants
from kl_tracker.rules.state.kingdom import OWNED, PlacedSticker, empty_kingdom
from kl_tracker.rules.state.spoilers import SpoilerFilter

FIRST_PRINTS = {"fk": "first", "ad": "first"}


def parse(line, *more):
    """Reads a move that is written as a command, such as `use 33 2 -a fk:1`, into an action and answers."""
    kind, *words = [*shlex.split(line), *map(str, more)]
    args, answers, plain, force = {}, [], [], False
    while words:
        match word := words.pop(0):
            case "-a":
                answers.append(words.pop(0))
            case "--force":
                force = True
            case "--box":
                args.setdefault("boxes", []).append(words.pop(0))
            case "--tags":
                args["tags"] = [words.pop(0)]
            case _ if word.startswith("--"):
                args[word[2:]] = words.pop(0)
            case _:
                plain.append(word)
    for name in list(signature(Action(kind).procedure).parameters)[1:]:
        if plain:
            args[name], plain = (plain, []) if name == "cards" else (plain[0], plain[1:])
    return Action.validated(kind, args, force=force), answers


class InMemory:
    """A campaign that takes moves as `kl` does.

    Unless a move answers otherwise, every card that the rules ask about as `in-play` is in play.
    """

    def table(self, text, *, base=False, between=False, prints=FIRST_PRINTS):
        """Lays out a table that is written as in a table file. An entry with a `name` is a pile."""
        data = yaml.load(text, Loader=yaml.BaseLoader)
        bare = "fk" if base or between else "dl"
        self.play = play = Play(catalogue(), empty_kingdom("1.1", base=bare == "fk"))
        play.update_progress(printings=dict(prints))
        for place in ("kingdom", "fleet"):
            for entry in data.get(place, ()):
                self._lay(place, entry if isinstance(entry, dict) else {"card": entry}, bare)
        top = data.get("next_card")
        table.infer_progress(play, top and (top if ":" in top else f"{bare}:{top}"))
        if between:
            play.update_progress(phase="between")
        return self

    def holding(self, cards, **options):
        """Lays out a kingdom between expansions, from typed cards such as `fk:13+54 ad:5:4x1`."""
        return self.table(f"kingdom: {cards.split()}", between=True, **options)

    def _lay(self, place, entry, bare):
        play = self.play
        if "name" in entry:
            own_cards.new_card(play, place, entry["name"], pile=True, fame=int(entry["fame"]))
            return
        for card_id in table.place_from_notation(play, entry["card"], place, bare):
            stage = play.update_card(
                card_id, stage=int(entry.get("stage", play.state_of(card_id).stage))
            ).state.stage
            for number, on_it in {stage: entry, **entry.get("stages", {})}.items():
                markings = notation.TypedMarkings(
                    marks=int(on_it.get("marks", 0)),
                    tally=int(on_it.get("tally", 0)),
                    stickers=[PlacedSticker(number=one) for one in on_it.get("stickers", ())],
                    written=[int(one) for one in on_it.get("written", ())],
                )
                notation.apply_markings(play, card_id, int(number), markings)

    def _run(self, line, *more, all_in_play=True, extras=False):
        action, words = parse(line, *more)
        given = {}
        while True:
            answers = Answers(words, given, ask_optional=extras)
            play = Play(catalogue(), self.play.kingdom, answers, force=action.force)
            try:
                action.run(play)
            except OpenQuestion as stop:
                if stop.question.name != "in-play" or not all_in_play:
                    raise
                given[stop.key] = SavedAnswer(
                    [option.key for option in stop.question.offered if option.is_card]
                )
            else:
                assert not list(invariants.problems(play))
                return play

    def __call__(self, line, *more):
        """Makes a move, and returns what it says."""
        self.play = self._run(line, *more)
        return "\n".join(line["text"] for line in self.messages)

    @property
    def messages(self):
        return [SpoilerFilter(self.play).message(line) for line in self.play.messages]

    def chores(self):
        return [(line["chore"]["do"], line["chore"]["cards"]) for line in self.messages if "chore" in line]

    def asked(self, line, *more, extras=False):
        """Returns the first question that a move leaves open; with `extras`, even an optional one."""
        with pytest.raises(OpenQuestion) as caught:
            self._run(line, *more, all_in_play=False, extras=extras)
        return caught.value.question

    def refused(self, line, *more, error=Refused):
        """Returns the reason for which a move is refused."""
        with pytest.raises(error) as caught:
            self._run(line, *more)
        return SpoilerFilter(self.play).render(str(caught.value))

    def needs_force(self, line, *more):
        return self.refused(line, *more, error=Overridable)

    def kingdom(self):
        return self.play.kingdom

    def face(self, card_id):
        return self.play.face(card_id)

    def place(self, card_id):
        return self.play.state_of(card_id).place

    def facts(self, card_id):
        face = self.face(card_id)
        return {
            "place": face.state.place,
            "stage": face.stage.stage,
            "marks": face.marks,
            "stickers": face.sticker_numbers,
            "produced": face.produced(),
            "produces": face.production_in_words(),
            "tags": list(face.tags),
            "effects": [number for number, _ in face.effects()],
            "fame": fame.worth(face, self.play.cards_counted_with(card_id)),
        }

    def cards(self):
        return {face.id: self.facts(face.id) for face in self.play.faces(*OWNED)}

    def total(self):
        return fame.total(self.play)

    def path(self):
        return [(entry.label, entry.fame) for entry in self.play.progress.path]

    def purged_fame(self):
        return fame.purged_fame(self.play)


def keys(question):
    return [option.key for option in question.offered]
