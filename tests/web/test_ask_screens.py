"""Rules questions on the page: in the search box, on their own screen, and by tapping an icon."""

import pytest


@pytest.fixture
def phone(kl, open_page):
    kl("new Avalon --base-printing first --from", kl.file("table.yaml", "kingdom: [fk:1-10, fk:25]"))
    return open_page()


def test_the_search_box_answers_a_question_and_leads_to_its_source(phone):
    phone.page.get_by_label("Search your cards").fill("does the hourglass end my turn")
    phone.sees("ends your turn", "asked").lacks("cards found")
    phone.tap("Glossary: Time Effect", role="link").sees("Your cards with it", "asked-keyword")


@pytest.mark.slow
def test_the_search_box_says_where_nothing_fits_and_offers_the_rules_beside_cards(phone):
    phone.page.get_by_label("Search your cards").fill("how do I bake bread")
    phone.sees("Nothing in the rules", "asked-nothing")
    phone.page.get_by_label("Search your cards").fill("discover")
    phone.shows("1 card found").tap("Look this up", role="link").sees("out of the box", "ask")


@pytest.mark.parametrize(
    ("title", "icon", "meaning"),
    [
        ("Army", "Time effect", "hourglass"),
        pytest.param("Forest", "1 wood", "brown log", marks=pytest.mark.slow),
    ],
)
@pytest.mark.slow
def test_tapping_an_icon_explains_it(phone, title, icon, meaning):
    phone.open(title).tap(icon, role="img").sees(meaning, "icon")


@pytest.mark.slow
def test_the_glossary_explains_its_icons_and_takes_a_question(phone):
    phone.tab("More").open("Glossary").open("forced effect").examines("red lightning bolt", "icon-screen")
    phone.back().open("Ask a rules question").fill("Your question", "can I upgrade a blocked card")
    phone.examines("counts for nothing", "ask-screen")
