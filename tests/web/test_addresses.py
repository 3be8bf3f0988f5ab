"""Screens at their addresses, and offers as buttons, without a browser."""

import ast
import html
import mimetypes
import re

import pytest
from fastapi.testclient import TestClient
from helpers import ROOT

from kl_tracker.offers import REPEAT_COMMAND, offer
from kl_tracker.rules.actions import PROCEDURES, Action
from kl_tracker.web.addresses import PendingMove, screen_within
from kl_tracker.web.app import build
from kl_tracker.web.render.buttons import buttons
from kl_tracker.web.render.icons import Icons
from kl_tracker.web.render.wording import without_ids


def client_of(kl):
    return TestClient(build(kl.tracker))


def post_move(kl, client, kind, **fields):
    return client.post("/c/1/move", data={"kind": kind, "etag": kl.json("status")["etag"], **fields})


def text_of(page):
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", page.text)).split())


@pytest.mark.parametrize(
    ("wanted", "screen"),
    [
        ("/card/dl:21", "/c/3/card/dl:21"),
        ("/c/9/?q=tag:person#dl:5", "/c/3/?q=tag:person#dl:5"),
        ("", "/c/3/"),
        ("//elsewhere.example", "/c/3/"),
        ("/\\elsewhere.example", "/c/3/"),
        ("http://elsewhere.example/", "/c/3/"),
    ],
)
def test_a_form_returns_to_a_screen_of_its_own_campaign(wanted, screen):
    assert screen_within("/c/3", wanted) == screen


def test_the_files_keep_their_types_whatever_the_registry_says(kl, monkeypatch):
    mimetypes.init()
    for ending in (".js", ".css", ".svg"):
        monkeypatch.setitem(mimetypes.types_map, ending, "text/plain")
    client = client_of(kl)
    types = [
        client.get(f"/static/{name}").headers["content-type"] for name in ("page.js", "page.css", "icons.svg")
    ]
    assert types == ["text/javascript; charset=utf-8", "text/css; charset=utf-8", "image/svg+xml"]


def test_looking_at_any_move_records_and_saves_nothing(kl):
    kl.table("{kingdom: [fk:1], fleet: [21, 18, 57]}")
    client, before = client_of(kl), kl.stored()
    addresses = [f"/c/1/do/{kind}" for kind in PROCEDURES]
    addresses.append(PendingMove(Action("destroy", {"cards": ["dl:57"]})).address("/c/1", ""))
    assert {client.get(address).status_code for address in addresses} == {200, 422}
    assert kl.stored() == before and kl.json("status")["unfinished"] == []


@pytest.mark.parametrize(
    "address",
    ["/do/finish?carried=[", "/do/finish?carried=[{}]", "/do/mark?args=3", "/do/nothing", "/card/9999",
     "/history?before=x", "/upgrades?colour=3", "/?sort=colour", "/download/exe"],
)  # fmt: skip
def test_a_damaged_address_is_refused_in_words(kl, address):
    kl.table("fleet: [21]")
    page = client_of(kl).get(f"/c/1{address}")
    assert page.status_code == 422 and "That did not work" in page.text


def test_the_planners_review_leaves_an_unfinished_card_159_alone(kl):
    kl.table("{fleet: [66, 18, 57], kingdom: [], next_card: 71}")
    client = client_of(kl)
    begun = post_move(kl, client, "finish")
    left_at = post_move(kl, client, "finish", question=begun.url.params["question"], answer="dl:57").url
    assert left_at.params["question"] != begun.url.params["question"]
    args = html.unescape(re.search(r'name="args" value="([^"]*)"', client.get("/c/1/plan").text)[1])
    review = post_move(kl, client, "finish", args=args).text
    assert "rounds left to play" in review and "End the voyage early" in review
    assert post_move(kl, client, "finish", resume="yes").url == left_at


def test_chores_and_their_ticks_outlive_the_server(kl):
    kl.table("kingdom: ['fk:9:4']")
    done = post_move(kl, client_of(kl), "purge", **{"cards[]": "fk:9"})
    client_of(kl).post("/c/1/tick", data={"list": done.url.params["outcome"], "tick": "2"})
    kl("add Dog")
    assert re.search(r'value="2" checked>\s*<span class="text">Write 12', client_of(kl).get(done.url).text)
    kl("undo 2")
    assert "Write 12" not in client_of(kl).get(done.url).text


def test_a_keyword_tells_held_cards_from_the_others_and_names_the_stage(kl):
    kl.table("{kingdom: ['fk:1:3', 'fk:2:2']}")
    kl("destroy 2")
    held, gone = text_of(client_of(kl).get("/c/1/keyword/Stays in play")).split("do not hold")
    assert "1 Farmlands In the kingdom. On stage 4, Food Barns." in held and "2 Plains Destroyed." in gone


def test_a_number_that_is_not_held_says_what_became_of_its_card(kl):
    kl.table("{fleet: [21], destroyed: [97]}")
    client = client_of(kl)
    assert "Card 97 Destroyed, and never seen" in text_of(client.get("/c/1/?q=097"))
    assert "Discover card 98" in text_of(client.get("/c/1/?q=98"))


@pytest.mark.slow
def test_a_long_history_has_pages(kl):
    kl.table("kingdom: [fk:27]")
    client = client_of(kl)
    for _ in range(55):
        etag = client.get("/c/1/etag").text
        client.post("/c/1/move", data={"kind": "mark", "card": "fk:27", "etag": etag}, follow_redirects=False)
    latest = client.get("/c/1/history")
    earlier = client.get(re.search(r'href="([^"]*)">Earlier moves', latest.text)[1])
    numbers = [int(n) for page in (latest, earlier) for n in re.findall(r'id="entry-([0-9]+)"', page.text)]
    assert numbers == list(range(56, 0, -1))


def test_every_offer_below_the_fronts_has_a_button_unless_it_needs_a_terminal():
    made = {
        node.args[1].value
        for folder in ("rules", "campaigns", "store")
        for path in (ROOT / "kl_tracker" / folder).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", "") == "offer"
        and isinstance(node.args[1], ast.Constant)
    }
    without = {
        do
        for do in made
        if not buttons([offer("do it", do, **({"card": "dl:5"} if do == "card" else {}))], "", "")
    }
    assert "round" in made and without <= {"doctor", "data check"}


def test_an_offer_to_try_again_keeps_the_move_and_leaves_a_blank():
    refused = PendingMove(Action("sticker", {"card": "dl:5", "sticker": "77"}))
    offers = [
        offer("give its fame", REPEAT_COMMAND, fame=""),
        offer("only for scripts", REPEAT_COMMAND, dry_run=True),
    ]
    (button,) = buttons(offers, "/c/1", "1.a", refused)
    assert (button.label, button.blanks, button.fields["kind"]) == ("Give its fame", ["fame"], "sticker")
    assert '"sticker":"77"' in button.fields["args"]


def test_words_hold_no_id_and_amounts_get_icons():
    text = "Forest (fk:7), Dog (own:1), cards fk:3-5 and fk:9 at 10:30"
    assert without_ids(text, {"fk": "Base"}) == "Forest (7), Dog, cards 3-5 of Base and Base 9 at 10:30"
    drawn = Icons("/static").with_icons("<b>Gain 2 coins")
    assert drawn.startswith("&lt;b&gt;Gain") and 'aria-label="coins"' in drawn and "icons.svg#coin" in drawn
