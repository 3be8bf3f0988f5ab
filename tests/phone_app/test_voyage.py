"""A whole voyage on a phone that starts with nothing and is offline throughout."""

import pytest
from playwright.sync_api import expect

from kl_tracker.campaigns.history.logbook import log
from kl_tracker.campaigns.tracker import Tracker

pytestmark = pytest.mark.slow

KINGDOM = ("74trades", "75trades", "38st", "10trader", "13field", "9ca", "1food")
# The answers that matter, by some words of their questions. Any other question takes its first choice.
ANSWERS = {
    "Is that every card": lambda tab: tab.tap("Yes"),
    "Which scores": lambda tab: tab.fill("Which scores", "150").tap("Next"),
    "What purged fame": lambda tab: tab.fill("What purged fame", "20").tap("Next"),
    "your card 0": lambda tab: tab.tap("Purge 6"),
    "Deal 1 of 1": lambda tab: tab.tap("Castle"),
    "permanent cards do you purge": lambda tab: tab.pick("Army", "Treasury"),
    "Which persons sail": lambda tab: tab.pick("Trader", "Field Worker"),
    "halfway": lambda tab: tab.tap("No", exact=True),
}


def answer_everything(tab):
    while tab.page.locator("#question").count():
        asked = tab.page.locator("#question").inner_text()
        if answer := next((answer for words, answer in ANSWERS.items() if words in asked), None):
            answer(tab)
        else:
            tab.page.locator("main button[name=answer], footer button[form=question]").first.tap()
        tab.settled()


def end_rounds(tab, count):
    for _ in range(count):
        answer_everything(tab.tab("Round").tap("End the round"))


@pytest.mark.timeout(1800)
def test_from_nothing_to_the_numbers_for_the_box_and_on_to_a_computer(new_phone, host, kl):
    tab = new_phone.open().tap("Play in the browser anyway")
    host.stop()
    new_phone.context.set_offline(True)
    tab.fill("Your kingdom's name", "Avalon").tap("Starting an expansion").tap("Enter the deck")
    tab.sees("Which boxes").pick().enter(*KINGDOM).sees(
        "31 fame"
    )  # 6 + 6 + 2 for each of two persons + 12 + 3
    tab.enter("25ar").tap("0", exact=True).enter("26tre").tap("8", exact=True).sees("50 fame")
    answer_everything(tab.tap("That is all"))
    tab.sees("Write 31 on a sticker 16")  # Castle 12, Army 0, Treasury 19
    end_rounds(tab, 4)
    tab.tab("Cards").open("Construction Site 14").tap("Turn to Ship Hull")  # one of the four ships to sail
    end_rounds(tab, 2)
    tab.tab("Cards").sees("Fleet Maneuvers")

    new_phone.close()
    new_phone.switch_on().set_offline(True)
    tab = new_phone.open().sees("Fleet Maneuvers")
    end_rounds(tab, 24)
    tab.tab("Round").tap("Carry out card 159").sees("want to bring home").pick().tap("I choose myself")
    tab.tap("keep it").pick("74").sees("0 of 2 seats").pick("Trader", "Field Worker")
    tab.sees("which crates").pick().tap("Record").sees("The journey home", "app-journey-home")
    purged = 6 - 3  # a Trade Ship, and Search for Gems
    kingdom = 3 + 6 + 4 * 2  # Food Barns, a Trade Ship, and Strength in Numbers for four persons
    total = kingdom + purged + 31 + 20
    expect(tab.page.locator(".number-to-write")).to_have_text([str(purged), str(total)])

    tab.tab("Score").has_fame(total).sees("You have finished an expansion")
    kl("import", tab.download("Keep a copy", kl.folder))
    tab.lacks("You have finished an expansion").tab("More").sees("Last copy kept")
    assert kl.total() == total == 71
    assert [entry["fame"] for entry in kl.json("path")["entries"] if entry["fame"]] == [150, 20, 31, 3, 71]
    (on_the_phone := kl.folder / "phone").mkdir()
    (on_the_phone / "kl.sqlite").write_bytes(tab.saved_files()["kl.sqlite"])
    history = log(kl.tracker, 1000)["entries"]
    assert len(history) > 32 and history == log(Tracker(on_the_phone), 1000)["entries"]
