"""A CSV export imports with the same score."""

from contextlib import suppress
from itertools import islice
from random import Random

import pytest
from helpers import catalogue, sample
from importing import AnyAnswer, asked, told
from random_player import whole_kingdom

from kl_tracker.campaigns.exporters import card_sheet
from kl_tracker.campaigns.importers import any_format
from kl_tracker.campaigns.importers.options import ImportOptions
from kl_tracker.errors import Refused
from kl_tracker.rules.changes import own_cards
from kl_tracker.rules.deck import untracked
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.state import fame
from kl_tracker.rules.state.game import Game
from kl_tracker.rules.state.kingdom import OWNED, PlacedSticker, empty_kingdom
from kl_tracker.rules.state.spoilers import SpoilerFilter

NAMES = ["The rest", "Total", "Fleet", "Castle", "=1+1", "1E+01", "FALSE", "#N/A", 'Łódź, "old"']


def test_what_a_pile_adds_to_a_goal_comes_back(kl):
    kl("new P --between")
    kl("add K --fame 212 --pile 64")
    kl("type -a cards=fk:40:4 -a count=9 -a whole=no")
    kl("export", kl.folder / "cards.csv")
    assert kl.json("import", kl.folder / "cards.csv")["total"] == 212


def test_an_edited_export_loses_no_purged_fame(kl):
    told(kl, ("table.yaml", "{kingdom: ['fk:1:4', 'fk:9:4'], purged_fame: [30]}"))
    kl("export", kl.folder / "cards.csv")
    header, barns, castle = (kl.folder / "cards.csv").read_text(encoding="utf-8").splitlines()
    for rows, answer, total in (
        ([castle], 30, 12 + 30),
        ([barns, castle.replace("kingdom", "purged")], 12, 3 + 30 + 12),
    ):
        file = "edited.csv", "\n".join([header, *rows])
        assert asked(kl, file)["name"] == "purges"
        told(kl, file, f"purges={answer}")
        assert kl.total() == total


def with_a_pile(random, game):
    """Adds a pile and a card of the player's own, and has the pile take part in every goal's count."""
    play = AnyAnswer(catalogue(), game.kingdom)
    if not play.owns("fk:40"):
        play.update_card("fk:40", place="kingdom", stage=4, seen=True)  # a goal, in case play has found none
    facts = {"fame": random.randint(-20, 300), "size": random.randint(1, 60)}
    own_cards.new_card(play, "kingdom", random.choice(NAMES), pile=True, **facts)
    added = own_cards.new_card(play, play.active_place, random.choice(NAMES), fame=2, tags=("person",))
    stickers = [
        PlacedSticker(number="8"),
        PlacedSticker(number="16"),
        PlacedSticker(number="16", fame=7),
        PlacedSticker(number="44"),
    ]
    play.update_markings(added, stickers=tuple(random.sample(stickers, random.randint(0, 3))))
    play.update_card(added.id, note=random.choice(NAMES))
    for face in play.faces("kingdom"):
        if rule := fame.counting_rule(face):
            with suppress(Refused):
                untracked.ask_count_if_unknown(play, face, rule, "kingdom")
    return Game(catalogue(), play.kingdom)


@pytest.mark.parametrize("seed", sample(range(12)))
def test_random_campaigns_with_piles_come_back_with_the_same_score(seed):
    random, counted = Random(seed), 0
    for played in islice(whole_kingdom(seed), 0, None if seed else 45, 9):
        game = with_a_pile(random, played)
        text = card_sheet.write(SpoilerFilter(game), random.choice(",\t"))
        play = Play(catalogue(), empty_kingdom("1.1"))
        copy = Game(
            catalogue(), any_format.read_content(play, "a.csv", text.encode(), ImportOptions()).kingdom
        )
        assert fame.total(copy) == fame.total(game)
        assert fame.fame_by_card(copy.faces(*OWNED)) == fame.fame_by_card(game.faces(*OWNED))
        assert copy.progress == game.progress.model_copy(update={"notes": ()})
        counted += any(state.counted for state in game.cards.values())
    assert counted


def test_a_file_from_after_the_base_game_is_not_started_as_the_base_game(kl):
    kl("new P --between")
    kl("add K --fame 212 --pile 64")
    kl("export", kl.folder / "cards.csv")
    assert "past the base game" in kl.run("new Q --base --from", kl.folder / "cards.csv").err
