"""A player who arrives with a kingdom that was never tracked, in a real terminal."""

import re

import pytest
from terminal import CTRL_C, ENTER, LEFT, Terminal

pytestmark = pytest.mark.slow
DECK = {
    "74tradeship": "Feudal Kingdom 74: Trade Ship, 6 fame [1 card, 6 fame]",
    "75tradeship": "[2 cards, 12 fame]",
    "38st": "Strength in Numbers",
    "10trader": "[4 cards, 14 fame]",
    "13field": "[5 cards, 16 fame]",
    "9ca": "Castle, 12 fame",
    "1food": "[7 cards, 31 fame]",
}


def play_the_round(prompt, number):
    """Takes the first thing offered, and has no card in play. Stops at the crew, or when the round is in."""
    prompt.press("r" + ENTER)
    while True:
        toolbars = (f"Round {number} |", f"Round {number} (", "Next: finish")
        shown = prompt.shows_any("Ctrl-C quits", *toolbars, last_lines=2)
        if "Ctrl-C quits" not in shown or "Which persons sail?" in prompt.text:
            return
        prompt.press_and_wait("y" if re.search(r"Record all this\? y yes", prompt.text) else ENTER)


def test_from_nothing_to_the_numbers_of_card_159(kl):
    prompt = Terminal("play").shows("kl>").press("new Avalon" + ENTER).shows("Next: card 0")
    prompt.press("r" + ENTER).shows("> 1 Enter the deck").press(ENTER).shows("Which boxes").press(ENTER)
    prompt.shows("An empty line ends the list")
    for typed, echo in DECK.items():
        prompt.press(typed + ENTER).shows(echo)
    prompt.press("25ar" + ENTER).shows("boxes are marked?").press(ENTER).shows("[8 cards, 31 fame]")
    prompt.press("26tre" + ENTER).shows("of its 12 boxes").press("8" + ENTER).shows("[9 cards, 50 fame]")
    prompt.press(ENTER).shows("Is the list right?").press(ENTER).shows("permanent ones too?").press("y")
    prompt.shows("Which scores").press("150" + ENTER).shows("What purged fame").press("20" + ENTER)
    prompt.shows("> Purge 6").press(ENTER)
    prompt.shows("Deal 1 of 1").press("castle" + ENTER).shows("0 of 2").press("army treasury " + ENTER)
    prompt.shows("Record all this?").press("y").shows("Write 31 on a sticker 16")  # 12 + 0 + 19
    for number in range(2, 33):
        play_the_round(prompt, number)
        if number == 5:
            prompt.press("u14" + ENTER).shows("Ship Hull")  # with the Royal Ship, the fourth ship
        if number == 7:
            prompt.press("trader field " + ENTER).shows("Which side").press(ENTER).shows("Record all").press(
                "y"
            )
            prompt.shows("Round 7 ")
        if kl.json("status")["phase"] == "homeward":
            break
    prompt.press("finish" + ENTER).shows("want to bring home?").shows("0 picked").press(ENTER)
    prompt.shows("I choose myself").press(ENTER).shows("keep it").press(ENTER)
    prompt.shows("routes").press("fk:74 " + ENTER).shows("0 of 2 seats").press("trader field " + ENTER)
    prompt.shows("which crates").press(ENTER).shows("Record all this?").press("y")
    # Purged: a Trade Ship 6, Search for Gems -3. Kingdom: Food Barns 3, a Trade Ship 6, four persons 8.
    prompt.shows("Purged Fame: 3").shows(f"beside the second: {3 + 6 + 8 + 3 + 31 + 20}")
    assert [entry["fame"] for entry in kl.json("path")["entries"] if entry["fame"]] == [150, 20, 31, 3, 71]


def test_a_typo_costs_one_card_and_going_back_shows_the_answer(kl):
    kl("new Untracked")
    wizard = Terminal("finish").shows("Which boxes").press("dist " + ENTER)
    wizard.shows("in your fleet?").press("66 83:9 17" + ENTER)
    wizard.shows('Type "83:9" again').press("83:3" + ENTER).shows("Convoy").shows("[3 cards, 0 fame]")
    wizard.press("59zz" + ENTER).shows('begins "zz"').shows("Enter ends the list").press(ENTER)
    wizard.shows("3 cards, 0 fame. Is the list right?").press(ENTER).shows("such as goals?").press(ENTER)
    wizard.shows("whole home kingdom").press("212" + ENTER).shows("Which scores").press("back" + ENTER)
    wizard.shows("> back What is the fame of your whole home kingdom, without purged fame? > 212")
    assert wizard.press(CTRL_C).ends() == 1


def test_the_last_confirmation_takes_only_a_yes_or_a_no(kl):
    kl.table("{fleet: [66, 17], next_card: 92}")
    wizard = Terminal("finish").shows("keep it").press(ENTER).shows("Record all this?")
    wizard.press(ENTER).shows("Press y or n").press("u3" + ENTER).press("only" + ENTER).press(LEFT)
    wizard.shows("> keep it")
    assert wizard.press(CTRL_C).ends() == 1 and kl.json("status")["on_voyage"]
