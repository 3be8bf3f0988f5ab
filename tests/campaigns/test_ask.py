"""Rules questions: how often the answer is right, what is quoted, and what stays hidden."""

import pytest
from helpers import FIXTURES, catalogue

from kl_tracker.campaigns.lookup.ask import answers
from kl_tracker.campaigns.lookup.ask.english import reads_as_question
from kl_tracker.campaigns.lookup.ask.ranking import Index
from kl_tracker.campaigns.lookup.ask.topics import visible_topics
from kl_tracker.campaigns.tracker import Tracker
from kl_tracker.cards.schema import EFFECT_KEYWORDS
from kl_tracker.cli import screen
from kl_tracker.cli.prompt.rules_questions import commands_or_question
from kl_tracker.errors import Malformed
from kl_tracker.web.render.icons import CARD_ICONS, RESOURCE_ICONS


@pytest.fixture(scope="module")
def index(loaded_home):
    with Tracker(loaded_home).open_for_lookup(spoilers=True) as spoiler_filter:
        return Index(visible_topics(spoiler_filter))


def asked(kl, question, **more):
    return answers.ask(kl.tracker, question, **more)["answers"]


def abouts(found):
    return [answer["about"] for answer in found]


@pytest.mark.parametrize("name", ["held-out", pytest.param("tuning", marks=pytest.mark.slow)])
def test_the_right_answer_is_first_for_8_in_10_and_among_three_for_9_in_10(index, name):
    lines = (FIXTURES / "questions" / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    cases = [line.split(" | ") for line in lines if not line.startswith("#")]
    results = [(abouts(answers.best_answers(index, text)), right.split(", ")) for text, right in cases]
    rules = [(found, right) for found, right in results if right != ["-"]]
    first = sum(any(one in right for one in found[:1]) for found, right in rules)
    among = sum(any(one in right for one in found) for found, right in rules)
    unanswered = [not found for found, right in results if right == ["-"]]
    print(f"{name}: {first} first and {among} among three of {len(rules)}; off-topic: {unanswered}")
    assert len(rules) >= 80 and max(len(found) for found, _ in results) <= 3
    assert first >= 0.8 * len(rules) and among >= 0.9 * len(rules)
    assert sum(unanswered) >= 0.7 * len(unanswered)


@pytest.mark.parametrize(
    ("question", "about", "settles"),
    [
        ("does a convoy count as two cards", "dl:83", "never 2 cards"),
        ("what does reset mean", "Reset", "number at the top"),
        ("can I upgrade a blocked card", "Block", "counts for nothing"),
        ("are permanent cards in play", "Permanent", 'never "in play"'),
        (
            "does stays in play last past the end of the round",
            "Stays in play",
            "so does the end of the round",
        ),
        ("what happens to the blocked card at end of turn", "Block", "the covered card goes too"),
        ("how does purge 6 work", "Purge", "groups of X"),
        ("where does a discovered card go", "Discover", "discard pile"),
        ("does the hourglass end my turn", "Time Effect", "ends your turn"),
        ("do I get the sticker on top of a slash production", "Variable Production", "gained as well"),
        ("what happens when I defeat an enemy", "Defeat", "in brackets"),
        ("does the royal ship give an extra person on the way home", "dl:18", "not the return"),
        ("does the captain have to be in play", "dl:15", "not from the deck or the discard pile"),
        ("who is the first person for sun stroke", "dl:24", "you pick which is the first"),
        ("do seafaring cards count as ships for card 19", "dl:19", "seafaring alone does not"),
        ("can the hunting trophy kill a jaguar in the discard pile", "dl:141", "has to be in play"),
        ("is it purge 6 or purge 7", "dl:0", "Purge 6, where 1.0 has a Purge 7"),
        ("what does the skull mean", "Negative", "red banner"),
        ("what changed in 1.1", "print changes", "skull in their banner"),
        ("how many people does a trade route bring home", "dl:159", "2 persons"),
    ],
)
def test_the_first_answer_quotes_the_sentence_that_settles_it(index, question, about, settles):
    best = answers.best_answers(index, question)[0]
    assert best["about"] == about and settles in best["text"]


@pytest.mark.parametrize(
    "question",
    ["what is the capital of france", "how do i bake bread", "?", "-", "9" * 400, '" OR * AND(', "紙 ١٢"],
)
def test_a_question_about_something_else_gets_no_answer(index, question):
    assert answers.best_answers(index, question) == []


@pytest.mark.parametrize("question", [" ", "purge " * 200])
def test_an_empty_or_endless_question_is_refused(kl, question):
    with pytest.raises(Malformed):
        asked(kl, question)


def test_a_hidden_title_is_answered_like_a_word_that_the_game_lacks(kl):
    kl.table("kingdom: [1]", "--base")
    for pattern in ("does a {} count as two cards", "what does the {} do", "{} in play"):
        for title in ("convoy", "convoi", "maelstrom"):
            assert asked(kl, pattern.format(title)) == asked(kl, pattern.format("zzyzx"))


def test_one_tracker_answers_from_what_is_visible_at_each_question(kl):
    kl.table("kingdom: [1]", "--base")
    tracker = Tracker(kl.tracker.home)

    def knows(**more):
        return "dl:83" in abouts(answers.ask(tracker, "distant lands card 83", **more)["answers"])

    assert [knows(), knows(spoilers=True), knows()] == [False, True, False]
    kl("discover", "dl:83", "--force")
    assert knows()
    kl("undo")
    assert not knows()


def test_without_a_campaign_no_card_and_no_secret_entry_can_be_quoted(kl):
    with kl.tracker.open_for_lookup() as spoiler_filter:
        topics = visible_topics(spoiler_filter)
    secret = {one.name for one in catalogue().keywords if one.secret}
    secret |= {f"sticker {number}" for number, one in catalogue().stickers.items() if one.secret}
    assert secret and not [one.id for one in topics if one.kind == "card" or one.id in secret]
    text = " ".join(passage.text for topic in topics for passage in topic.passages)
    assert not [word for word in ("Blood Curse", "Convoy", "Fiddler", "short of", "[[") if word in text]
    assert abouts(asked(kl, "what does reset mean")) == ["Reset"]


@pytest.mark.parametrize(
    ("question", "about", "settles"),
    [
        ("what's a stowed card", "Stowed", "laid aside in the box"),
        ("what is a pile", "Untracked cards", "total fame"),
        ("what is the main box", "Main box", "base game's box"),
        ("what is catch-up", "Catching up", "did not record"),
        ("what does the little crossed swords mean", "Resource", "icon of a sword"),
        ("what is the exclamation mark", "Effect icons", "None is an exclamation mark"),
        ("what is the red x at the end of an effect", "Single use", "never be used again"),
    ],
)
def test_the_screens_words_and_the_icons_are_explained_without_a_campaign(kl, question, about, settles):
    best = asked(kl, question)[0]
    assert best["about"] == about and settles in best["text"] and "seafaring" not in best["text"]


def test_card_159_answers_only_once_it_is_discovered(kl):
    question = "what is step 4 of card 159"
    kl.table("fleet: [5]")
    assert "dl:159" not in abouts(asked(kl, question))
    best = asked(kl, question, spoilers=True)[0]
    assert best["about"] == "dl:159" and "crate" in best["text"]


def test_of_twins_the_discovered_one_answers_without_its_rulings_on_hidden_cards(kl):
    kl.table("fleet: ['86:3']")
    best = asked(kl, "does a convoy count as two cards")[0]
    assert best["about"] == "dl:86" and "never 2 cards" in best["text"] and "Maneuvers" not in best["text"]


def test_a_corrected_title_can_be_asked_about(kl):
    kl.table("kingdom: [7]", "--base")
    kl("correct 7 --title Forêt")
    assert abouts(asked(kl, "what does the foret do")) == ["fk:7"]


def test_an_answer_gives_the_fame_and_the_effects_of_the_card_as_it_is_marked(kl):
    kl.table("kingdom: ['9:4', '10:2']", "--base")
    assert "worth 12 fame" in asked(kl, "how much fame is the castle worth")[0]["text"]
    kl("cross 9 fame")
    kl("cross 10 effect 1")
    castle = asked(kl, "how much fame is the castle worth")[0]["text"]
    assert "worth 0 fame" in castle and "12" not in castle
    assert "crossed this out" in asked(kl, "what does the bazaar do")[0]["text"]


def test_an_answer_does_not_give_a_fame_rule_that_is_crossed_out(kl):
    kl.table("kingdom: [40]", "--base")  # Loyalty has 35 fame with no enemy
    assert "35 with no enemy" in asked(kl, "what does loyalty do")[0]["text"]
    kl("cross 40 fame")
    loyalty = asked(kl, "what does loyalty do")[0]["text"]
    assert "worth 0 fame" in loyalty and "35" not in loyalty


def test_every_icon_of_a_card_is_explained(kl):
    meant = EFFECT_KEYWORDS | {"fame": "Fame", "stays": "Stays in play", "slash": "Variable Production"}
    meant |= dict.fromkeys(RESOURCE_ICONS, "Resource") | dict.fromkeys(CARD_ICONS, "Tag")
    assert {name: answers.explain_icon(kl.tracker, name)["about"] for name in meant} == meant
    assert "hourglass" in answers.explain_icon(kl.tracker, "time")["text"]
    with pytest.raises(Malformed):
        answers.explain_icon(kl.tracker, "teapot")


@pytest.mark.parametrize(
    ("line", "about"),
    [("does the hourglass end my turn", "Time Effect"), ("purge 6?", "Purge"), ("ask what is a vp", "Fame")],
)
def test_a_question_at_the_prompt_is_asked(kl, line, about, index):
    [(command, *words)] = commands_or_question(line, ["ask", "purge"])
    assert command == "ask" and answers.best_answers(index, " ".join(words))[0]["about"] == about


def test_bare_words_are_asked_for_a_player_but_not_in_a_script(kl, monkeypatch):
    assert commands_or_question("hourglass", ["mark"]) == [["hourglass"]]
    monkeypatch.setattr(screen, "at_a_terminal", lambda: True)
    assert commands_or_question("hourglass", ["mark"]) == [["ask", "hourglass"]]
    assert commands_or_question("mrak stone cargo", ["mark"]) == [["mrak", "stone", "cargo"]]


@pytest.mark.parametrize("line", ["note 5 is this right?", "write 92 who knows", "purge 6", "trun 5 2", "?"])
def test_a_command_at_the_prompt_is_no_question(kl, line):
    assert commands_or_question(line, ["note", "write", "purge"]) == [line.split()]


@pytest.mark.parametrize(
    ("text", "has_cards", "first", "offered"),
    [
        ("what does reset mean", False, ["Reset"], False),
        ("hourglass", False, ["Time Effect"], False),
        ("purge", True, [], True),
        ("24", False, [], False),
        ("keyword:purge", False, [], False),
    ],
)
def test_the_search_box_answers_questions_and_words_that_find_no_card(kl, text, has_cards, first, offered):
    found = answers.for_search_box(kl.tracker, text, has_cards=has_cards)
    assert abouts(found["answers"])[:1] == first and found["could_be_asked"] == offered


def test_the_command_needs_no_campaign_and_says_where_nothing_fits(kl):
    assert kl.json("ask can I upgrade a blocked card")["answers"][0]["about"] == "Block"
    assert kl.json("ask how do I bake bread")["answers"] == []
    assert "dl:83" not in abouts(kl.json("ask does a convoy count as two cards")["answers"])
    assert kl.json("ask does a convoy count as two cards --spoilers")["answers"][0]["about"] == "dl:83"


def test_a_question_is_told_from_a_title_and_a_mistyped_command():
    assert all(
        map(reads_as_question, ["what does reset mean", "hourglass?", "Can I advance", "skull meaning"])
    )
    assert not any(
        map(reads_as_question, ["?", "trun 5 2", "mrak stone cargo", "can", "tag:land", "is:permanent"])
    )


def test_an_effect_that_waits_for_a_sticker_is_not_given_as_in_force(kl):
    kl.table("kingdom: [ad:4]")
    assert "Only with sticker 87a: Alchemy" in asked(kl, "merlin the wise alchemy")[0]["text"]
    assert kl("card ad:4").count("force)") == 8  # four spells on each side; "(not in force)" may be wrapped
