"""The deck check and deck entry, by thumb."""

import re
from string import ascii_uppercase

import pytest
from real_deck import FLEET, RealDeck, as_they_lie, fleet_half_changed

from kl_tracker.campaigns.play import moves
from kl_tracker.rules.actions import Action
from tests.web.browsing import Browser

IS_IN_VIEW = """one => {
    const box = one.getBoundingClientRect();
    return one.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
}"""


def recorded(kl):
    with kl.tracker.open_campaign() as opened:
        return opened.game


class Thumb:
    """Gives answers on the page, and counts the taps."""

    def __init__(self, phone):
        self.phone, self.page, self.taps = phone, phone.page, 0

    def tap(self, selector):
        self.page.locator(selector).first.tap()
        self.phone.settled()
        self.taps += 1

    def give(self, question, answer):
        if question["is_next_card"] and answer:
            title = self.page.locator(f'[value="{answer}"]')
            if not title.evaluate(IS_IN_VIEW):
                self.tap(f'[data-go-to*="{title.get_attribute("data-initial")}"]')
            self.tap(f'[value="{answer}"]')
        elif question["kind"] == "many":
            for key in {*answer} ^ {*(question["suggested"] or [])}:
                self.tap(f'[value="{key}"]')
            self.tap("#onward")
        elif question["name"] in ("tally", "written"):
            assert answer == question["suggested"]
            self.tap("#onward")
        else:
            self.tap(f'button[name=answer][value="{"yes" if answer is True else answer}"]')


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
def test_a_fleet_of_45_with_half_changed_takes_at_most_two_taps_a_card(kl, open_page, seed):
    real = fleet_half_changed(kl, seed)
    deck, thumb = RealDeck(real, seed), Thumb(open_page().tab("More").tap("Check the deck"))
    thumb.phone.examines("tap its title", "check")
    while as_they_lie(recorded(kl)) != as_they_lie(real):
        question = moves.current_step(kl.tracker, Action("check"))["question"]
        thumb.give(question, deck.answer(question))
    print(f"{thumb.taps / FLEET:.2f} taps a card")
    assert thumb.taps <= 2 * FLEET


def test_the_letter_keys_stay_the_same_from_card_to_card(kl):
    kl.table("{base_printing: first, kingdom: [fk:1-12]}")
    browser = Browser(kl).post("move", kind="check")
    keys = re.findall('data-go-to="([A-Z]+)"', browser.page.text)
    assert "".join(keys) == ascii_uppercase
    assert re.findall('data-go-to="([A-Z]+)"', browser.tap("Castle").page.text) == keys


@pytest.mark.slow
def test_a_letter_key_brings_its_first_title_to_the_top(kl, open_page):
    kl.table("{base_printing: first, kingdom: [fk:1-22]}")
    page = open_page().tab("More").tap("Check the deck").tap("E\N{EN DASH}G").page
    bar, title = page.get_by_role("banner"), page.locator('#question [data-initial="E"]').first
    assert 0 <= title.bounding_box()["y"] - bar.bounding_box()["height"] < title.bounding_box()["height"]


@pytest.mark.slow
def test_a_player_catches_up_in_the_middle_of_a_move_and_goes_on(kl, open_page):
    kl.table("{base_printing: first, kingdom: [fk:1, fk:9, fk:25]}")
    phone = open_page().tab("More").tap("Purge by dealing")
    phone.sees("Check my cards first", "offer").open("Check my cards first").sees("tap its title", "titles")
    phone.tap("Castle").tap("Other stickers").sees("No sticker", "stickers").tap("written fame")
    phone.fill("What fame is written", "40").tap("Next").sees("16 with 40 fame").tap("That is right")
    phone.tap("Army").sees("boxes are marked", "marks").tap("2", exact=True)
    phone.tap("Wild Grass").sees("Any other card", "last").tap("That is all").sees("differ", "mend").tap(
        "Next"
    )
    phone.tap("Record").sees("", "after")
    assert as_they_lie(recorded(kl)) == ["fk:1:1", "fk:9:4+16=40", "fk:25:1x2"]


@pytest.mark.slow
def test_deck_entry_shows_stickers_and_marks_and_teaches_no_notation(kl, open_page):
    kl("new Typed --base-printing first")
    phone = open_page().tab("Round").tap("Begin the first round").tap("Enter the deck").tap("Next")
    phone.sees("first letter", "entry-empty").enter("25ar").tap("3", exact=True).enter("9k")
    phone.tap("Stickers of Keep").tap("coin").tap("That is right").sees("sticker coin", "entry")
    phone.tap("That is all").sees("Is the list right?", "review").shows("sticker coin").shows("3 marks")


@pytest.mark.slow
def test_card_159_goes_on_after_a_check(kl, open_page):
    kl.table("{base_printing: first, fleet: [5, 6, 14, 84, 85, 83, 17], next_card: 51}")
    phone = open_page().tab("Round").sees("card 159", "round").tap("Carry out card 159")
    phone.open("Check my cards first")
    for title in ("Ship 5", "Ship 6", "Ship 14", "Ship 84", "Ship 85", "Convoy", "Diplomat"):
        phone.tap(title, exact=title.startswith("Ship"))
    phone.tap("That is all").tap("Next").sees("Record all this", "summary").tap("Record").sees("", "recorded")
    phone.open("Go on").sees("Check my cards first", "again")
    assert "/do/finish" in phone.page.url and kl.total() == 5 * 2


@pytest.mark.slow
def test_a_sticker_is_moved_off_an_earlier_stage(kl, open_page):
    kl.table("{base_printing: first, kingdom: [fk:1, fk:2]}")
    kl("sticker 1 coin")
    kl("turn 1 2")
    phone = open_page().open("Plains")
    phone.page.goto(
        phone.page.url.partition("/card")[0] + '/do/fix?args={"args":{"card":"fk:1"},"force":false}'
    )
    phone.sees("coin on Wild Grass", "editor").tap("on another card").tap("Wild Grass").tap("Wild Grass")
    phone.sees("So far, Wild Grass (2): stickers coin", "moved").tap("Nothing more")
    assert as_they_lie(recorded(kl)) == ["fk:1:2", "fk:2:1+1"]
