"""Each campaign is played twice in step: fully tracked, and with a part of the home kingdom left in a pile.

The same player makes the same choices in both, and answers from the real cards whatever the second asks.
A script then gives the second's answers with some left out.
"""

import os
import re
from collections import Counter
from random import Random

import pytest
from helpers import answer_with, catalogue, sample

from kl_tracker.errors import Illegal, Refused
from kl_tracker.rules.actions import Action
from kl_tracker.rules.changes import places
from kl_tracker.rules.deck import notation, picks, piles
from kl_tracker.rules.procedure.answers import Answers, OpenQuestion, as_typed
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import CardState, Kingdom, Markings, PlacedSticker, empty_kingdom

BATCHES = 50
CAMPAIGNS = int(os.environ.get("KL_CAMPAIGNS", 200))
OTHER_EXPANSIONS = [
    "rw",
    "me",
    "ad",
    "am",
    "Black Plague",
    "Invasion",
    "Nature's Revenge",
    "fk:137",
    "fk:138",
]
PURGES = [31, 18]
GOALS_SHIPS_AND_RIVALS = ["fk:38", "fk:39", "fk:40", "fk:74", "fk:75", "fk:130", "fk:55"]


class TwinPlayer(Play):
    """Ranks all cards anew for each move, and takes the best that fit. Other answers go by the question."""

    def __init__(self, kingdom, seed, hidden=None, twin=None):
        super().__init__(catalogue(), kingdom)
        self.seed, self.hidden, self.twin = seed, hidden or {}, twin
        self.option_for, self.to_name, self.chosen, self.typing = None, [], [], ""

    def ask(self, question):
        return answer_with(self, question, self.answer(question))

    def table(self):
        """Returns the game with every card as it really lies, tracked or not."""
        cards = {c: state for c, state in self.cards.items() if not (state.facts and state.facts.pile)}
        cards |= {face: state for face, state in self.hidden.items() if not piles.is_tracked(self, face)}
        return Game(catalogue(), Kingdom.model_construct(progress=self.progress, cards=cards))

    def still_hidden(self):
        table = self.table()
        return [table.face(card_id) for card_id in self.hidden if not piles.is_tracked(self, card_id)]

    def typed(self, faces):
        return " ".join(notation.format_card(self.table(), face) for face in faces)

    def answer(self, question):
        random = Random(f"{self.seed} {question.text}")
        if question.last:
            return "yes"
        if question.name in ("printing", "boxes", "sure", "wanted", "only-turn"):
            return question.if_skipped
        if question.takes_titles or (
            any(option.is_card for option in question.offered) and question.entered is None
        ):
            return self.pick(question)
        if self.twin and (truth := self.truth(question)) is not None:
            return truth
        if question.kind == "confirm":
            return random.random() < 0.7
        if question.kind == "number":
            return random.randint(question.least, min(question.most, question.least + 9))
        if question.kind == "text":
            return "Ada"
        options = question.offered
        if self.twin and question.kind == "one":  # a pile makes branches look open whose price cannot be paid
            taken = " ".join([*self.twin.chosen, *(line["text"] for line in self.twin.messages)])
            options = [option for option in options if option.label in taken] or options
        ranked = sorted(options, key=lambda option: Random(f"{self.seed} {option.label}").random())
        self.chosen.append(ranked[0].label)
        return ranked[0].key if question.kind == "one" else [o.key for o in ranked[: max(1, question.least)]]

    def pick(self, question):
        options = {option.key: option for option in question.offered if option.is_card}
        hidden = {
            f.id: f for f in self.still_hidden() if question.takes_titles and not self.option_for(f).barred
        }
        options |= {card_id: self.option_for(face) for card_id, face in hidden.items()}
        table = self.table()
        options = {
            c: one
            for c, one in options.items()
            if not (table.face(c).stage.lives_while and table.why_protected(table.face(c)))
        }
        if "with most fame" in question.text:  # the record cannot tell which these are, but the player can
            worths = fame.fame_by_card(table.active())
            deck = sorted((f.id for f in table.active() if not f.stage.permanent), key=lambda c: -worths[c])
            options = {c: one for c, one in options.items() if c in deck[:5]}
        room, picked = 1 if question.kind == "one" else question.most, []
        for card_id in sorted(options, key=lambda card_id: Random(f"{self.seed} {card_id}").random()):
            if options[card_id].weight <= room or (question.kind == "one" and room > 0):
                room -= options[card_id].weight
                picked.append(card_id)
        named = [self.typed([hidden[card_id]]) for card_id in picked if card_id in hidden]
        keys = [card_id for card_id in picked if card_id not in hidden]
        if named and self.seed % 2:
            self.to_name, named = named, ["other"]
        return [*keys, *(name if name == "other" else f"?{name}" for name in named)] or ["none"]

    def truth(self, question):
        """Returns the answer that the real cards give to a question about untracked cards, or None."""
        table, text = self.table(), question.text
        home = table.faces("kingdom")
        if question.entered is not None and question.kind == "text":
            self.typing = "" if self.typing else self.listing(text)  # the cards, then an empty line
            return self.typing
        if "untracked card?" in text:
            return self.to_name.pop() if self.to_name else ""
        if "How many cards are in" in text:
            return sum(not face.stage.permanent for face in home)
        if "What is the fame of your" in text:
            return fame.fame_of(home)
        card_id, stage = (re.findall(r"\[\[(.*?)/(.)", text) or [("", "")])[0]
        if question.name == "count":
            return fame.count(table.card(card_id).stage(int(stage)).fame_rule, home)
        if question.name == "on-it":
            markings = self.hidden.get(card_id, CardState(place="kingdom")).markings.get(
                int(stage), Markings()
            )
            return "".join(f"+{sticker.number}" for sticker in markings.stickers)
        if question.name == "guardian":
            return table.state_of("fk:55").place == "kingdom" and table.state_of("fk:55").stage == 4
        if "Is the list right?" in text:
            return "yes"
        if question.name == "as-typed":  # what is on a card, of which its notation has said all
            return question.suggested
        if "purged fame is on the box" in text:
            return " ".join(map(str, PURGES))
        if "fame of the other permanent" in text:
            return 0
        return {"kingdom": "1" if self.to_enter else "2", "whole": False, "scores": ""}.get(question.name)

    def listing(self, text):
        if "home kingdom" in text:
            return self.to_enter
        if "permanent cards" in text:
            return self.typed(face for face in self.still_hidden() if face.stage.permanent)
        if "ships" in text:
            return self.typed(f for f in self.still_hidden() if {"ship", "seafaring", "cargo"} & {*f.tags})
        return self.typed(face for face in self.still_hidden() if fame.counting_rule(face))


def acts_by_itself(stage):
    """Tells whether a stage acts between rounds. Such a card gets named, so it would not stay in the pile."""
    return any(
        effect.when in ("end_of_round", "start_of_round", "between_rounds") for effect in stage.effects
    )


def home_kingdom(random):
    base = [card for card in catalogue().cards.values() if card.set == "fk" and not card.parchment]
    some = random.sample([card.id for card in base if card.number < 136], random.randint(12, 40))
    cards = {}
    for card_id in sorted({*some, *random.sample(GOALS_SHIPS_AND_RIVALS, 4)}):
        stage = random.choice(catalogue().cards[card_id].stages).stage
        stickers = tuple(
            PlacedSticker(number=number) for number in random.sample("1568", random.choice([0, 0, 0, 1, 2]))
        )
        cards[card_id] = CardState(
            place="kingdom", stage=stage, wear={stage: Markings(stickers=stickers)} if stickers else {}
        )
    return cards


def as_a_script(action, kingdom, player, random):
    """Reruns a move as a script that leaves out some answers. It returns the play, or None if refused."""
    # Leaving these out is another move, not a fact withheld. `which` adds one more card to a pick.
    choices = ("offer", "rewards", "halfway", "which")
    words = [
        f"{one.question.name}={as_typed(one.answer)}"
        for one in player.answers.answered
        if one.question.name in choices or random.random() > 0.15
    ]
    script = Play(catalogue(), kingdom, Answers(words))
    try:
        action.run(script)
    except (OpenQuestion, Refused):
        return None
    script.left_out = len(player.answers.answered) - len(words)
    return script


def numbers(kingdom):
    return [(entry.kind, entry.fame) for entry in kingdom.progress.path if entry.fame]


def play_twice(seed, seen):
    random = Random(seed)
    empty = empty_kingdom(random.choice(["1.0", "1.1"]), base_printing=random.choice(["first", "later"]))
    start = Play(catalogue(), Kingdom(progress=empty.progress, cards=home_kingdom(random)))
    share = random.choice([0.3, 0.7, 1])
    hidden = {
        f.id: f.state for f in start.active() if random.random() < share and not acts_by_itself(f.stage)
    }
    to_enter = " ".join(notation.format_card(start, face) for face in start.active() if face.id not in hidden)
    start.update_progress(kingdom_told=True)
    for value in PURGES:
        Action("path-add", {"kind": "purge", "value": str(value)}).run(start)
    whole, part, omissions = start.kingdom, empty, Random(-seed)

    def both(action, named=None):
        nonlocal whole, part
        action.run(tracked := TwinPlayer(whole, turn := random.randrange(10**9)))
        other = TwinPlayer(part, turn, hidden, tracked)
        other.to_enter = to_enter
        (named or action).run(other)
        script = as_a_script(named or action, part, other, omissions)
        whole, part = tracked.kingdom, (script or other).kingdom
        assert numbers(part) == numbers(other.kingdom) == numbers(whole), seed
        seen["refused" if not script else "completed without some" if script.left_out else "complete"] += 1
        seen.update(line["text"].split()[0] for line in other.messages if " out of " in line["text"])
        return tracked, other

    if seed % 4 == 0:  # another expansion in place of the voyage
        begin = Action("begin", {"expansion": random.choice(OTHER_EXPANSIONS)})
        begin.run(start)
        begin.run(begun := Play(catalogue(), part))
        whole, part = start.kingdom, begun.kingdom
    game, other = both(Action("round"))
    while game.playing:
        if game.on_voyage and "dl:156" not in game.cards and random.random() < 0.04:
            game, other = both(Action("discover", {"cards": ["dl:156"]}))
        for face in random.sample(game.active(), min(2, len(game.active()))):
            face, is_hidden = (
                game.face(face.id),
                face.id in hidden and not piles.is_tracked(other, face.id),
            )
            if not game.owns(face.id) or not (ways := list(places.ways_to_turn(game, face))):
                continue
            args = {"card": face.id, "stage": str(to := random.choice(ways))}
            stages = face.card.stage(to), face.stage
            is_plain = not any(effect.when for stage in stages for effect in stage.effects)
            try:
                if is_hidden and is_plain and not any(up.destroys for up in face.stage.upgrades) and to % 2:
                    Action("turn", args).run(
                        game := TwinPlayer(whole, 0)
                    )  # at the table, and nowhere recorded
                    whole, hidden[face.id] = game.kingdom, game.state_of(face.id)
                elif face.stage.upgrades and not {*face.card.leads_to} & {*hidden}:
                    typed = notation.format_card(game, face) if is_hidden else face.id
                    game, other = both(Action("turn", args), Action("turn", args | {"card": typed}))
            except Illegal:
                game = Game(catalogue(), whole)
        game, other = both(Action("finish" if game.progress.phase == "homeward" else "round"))
    return numbers(whole), numbers(part)


@pytest.mark.parametrize("batch", sample(range(BATCHES)))
def test_every_number_for_the_box_is_the_same_with_a_part_untracked(batch, monkeypatch):
    ask = picks.ask

    def ask_a_player_who_can_judge_a_card(play, question, option_for, *more, **named):
        play.option_for = option_for
        return ask(play, question, option_for, *more, **named)

    monkeypatch.setattr(picks, "ask", ask_a_player_who_can_judge_a_card)
    seen = Counter()
    for seed in range(batch * CAMPAIGNS // BATCHES, (batch + 1) * CAMPAIGNS // BATCHES):
        tracked, partly = play_twice(seed, seen)
        assert tracked == partly, seed
    assert seen["Took"] and seen["refused"] and seen["completed without some"]
