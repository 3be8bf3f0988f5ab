"""Tests the server's access checks and its handling of requests, without a browser."""

import html
import re

import pytest
from fastapi.testclient import TestClient

from kl_tracker.campaigns.play import moves
from kl_tracker.errors import Refused
from kl_tracker.rules.actions import Action
from kl_tracker.web.app import build
from kl_tracker.web.server.guard import Guard
from kl_tracker.web.server.listener import Server

HOST = "127.0.0.1:8159"


def client_of(kl, token=None):
    """Requests go straight to the application; no socket is opened."""
    return TestClient(Guard(build(kl.tracker), {HOST}, token), base_url=f"http://{HOST}")


def hidden_fields(page, form="question"):
    form = page.text[page.text.index(f'id="{form}"') :].partition("</form>")[0]
    return {
        name: html.unescape(value)
        for name, value in re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', form)
    }


def etag(kl):
    return kl.json("status")["etag"]


@pytest.mark.parametrize(
    "headers",
    [
        {"host": "evil.example:8159"},
        {"origin": "http://evil.example"},
        {"origin": "null"},
        {"sec-fetch-site": "cross-site"},
    ],
)
def test_a_foreign_request_gets_nothing(kl, headers):
    kl.table("kingdom: [dl:21]")
    client, before = client_of(kl), kl.stored()
    form = {"kind": "mark", "card": "21", "etag": etag(kl)}
    for answer in (client.get("/", headers=headers), client.post("/move", data=form, headers=headers)):
        assert (answer.status_code, answer.content) == (403, b"")
    assert kl.stored() == before


def test_on_the_network_only_the_token_opens_it(kl):
    kl.table("kingdom: [dl:21]")
    client = client_of(kl, "secret")
    for address in ("/", "/static/page.css", "/?token=wrong", "/?token=é", "/card/21?token="):
        assert (client.get(address).status_code, client.get(address).content) == (403, b"")
    assert 'name="token"' in client.get("/", headers={"accept": "text/html"}).text
    assert (
        client_of(kl, "secret").get("/", params={"token": f"http://{HOST}/?token=secret "}).status_code == 200
    )
    welcome = client.get("/?token=secret")
    assert "Fleet Maneuvers" in welcome.text and "secret" not in str(welcome.url)


def test_the_server_listens_on_loopback_and_reports_a_port_in_use(kl):
    server = Server(kl.tracker, 0)
    with server.socket:
        address, port = server.socket.getsockname()
        assert (address, server.urls) == ("127.0.0.1", [f"http://127.0.0.1:{port}/"])
        with pytest.raises(Refused, match="--port"):
            Server(kl.tracker, port)


def test_a_double_tap_and_a_stale_page_record_nothing_twice(kl):
    kl.table("kingdom: [dl:21]")
    client, form = client_of(kl), {"kind": "mark", "card": "dl:21", "etag": etag(kl)}
    assert ["Marked box 1" in client.post("/move", data=form).text for _ in range(2)] == [True, True]
    kl("sticker 21 8")
    for stale in (form | {"count": "2"}, {"kind": "mark", "card": "21"}):
        assert client.post("/move", data=stale).status_code == 409
    assert client.post("/undo", data={"etag": form["etag"]}).status_code == 409
    assert kl.total() == 2 + 2


def test_a_procedure_begun_in_the_terminal_goes_on_on_the_page(kl):
    kl.table("kingdom: ['fk:1:4', 'fk:9:4', 'fk:2', 'fk:3']")
    purge = Action("purge", {"cards": [], "deal": 2, "home": False})
    moves.advance(kl.tracker, purge, (moves.current_step(kl.tracker, purge)["question"]["key"], "fk:9"))
    client = client_of(kl)
    assert "Go on with" in client.get("/").text
    page = client.post("/move", data={"kind": "purge", "resume": "yes", "etag": etag(kl)})
    assert "Deal 2 of 2" in page.text and "Purged so far: 12" in page.text
    assert "picked already" in client.post("/move", data=hidden_fields(page) | {"answer": "fk:9"}).text
    back = html.unescape(re.search('href="([^"]*)">Back', page.text)[1])
    assert "<title>Deal 1 of 2" in client.get(back).text
    page = client.post("/move", data=hidden_fields(page) | {"answer": "fk:1"})
    assert "for 15 fame" in client.post("/move", data=hidden_fields(page) | {"answer": "yes"}).text
    assert kl.json("score")["purged_fame"] == 15


def test_names_and_notes_stay_text(kl):
    script = "<script>alert(1)</script>"
    for line in ("new", "add --fame 1", "note own:1", "path --score 1 --label"):
        kl(line, script)
    client = client_of(kl)
    for address in ("/", "/card/own:1", "/score", "/more", "/campaigns", f"/?q={script}", "/card/<script>"):
        text = client.get(address).text
        assert "&lt;script&gt;" in text and "<script>" not in text, address


@pytest.mark.parametrize(
    "form",
    [{"kind": "nothing"}, {"kind": "mark"}, {"kind": "mark", "card": "21", "count": "x"},
    {"kind": "mark", "args": "["},
     {"kind": "mark", "card": "21", "colour": "blue"}, {"kind": "note", "card": "21", "text": "x" * 300_000},
     {"kind": "finish", "args": '{"args": {"plan": {"trade": 3}}}'}],
)  # fmt: skip
def test_a_bad_form_is_refused(kl, form):
    kl.table("fleet: [21]")
    before = kl.stored()
    assert client_of(kl).post("/move", data=form | {"etag": etag(kl)}).status_code == 422
    assert kl.stored() == before


def test_without_a_campaign_the_page_offers_to_start_one(kl):
    client = client_of(kl)
    assert "Start a new one" in client.get("/").text
    assert (
        "Started Mine" in client.post("/new", data={"name": "Mine", "start": "base", "printing": "1.0"}).text
    )
    assert kl.json("status")["phase"] == "base"


def test_a_plan_is_reviewed_before_it_is_recorded(kl):
    kl.table("{fleet: [18, 57], kingdom: []}")
    client = client_of(kl)
    args = html.unescape(re.search(r'name="args" value="([^"]*)"', client.get("/plan").text)[1])
    review = client.post("/move", data={"kind": "finish", "args": args, "etag": etag(kl)})
    assert "What you will do" in review.text and kl.place("dl:57") == "fleet"
    client.post("/move", data=hidden_fields(review) | {"answer": "yes"})
    assert (kl.place("dl:57"), kl.place("dl:18")) == ("kingdom", "purged")


def test_an_illegal_move_can_be_recorded_anyway(kl):
    kl.table("kingdom: [dl:146]")
    client = client_of(kl)
    refusal = client.post("/move", data={"kind": "destroy", "cards[]": "dl:146", "etag": etag(kl)})
    assert "never be destroyed" in refusal.text and kl.place("dl:146") == "kingdom"
    client.post("/move", data=hidden_fields(refusal, "insist"))
    assert kl.place("dl:146") == "destroyed" and kl.json("log")["entries"][-1]["forced"]
