"""Tests several programs that use one database at the same time."""

import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest
from fastapi.testclient import TestClient
from helpers import KL, Kl, spawn

from kl_tracker.campaigns.kingdom import status
from kl_tracker.web.app import build

MOVES = 40


@pytest.mark.slow
def test_several_first_starts_at_once(tmp_path):
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(lambda name: spawn("new", name), "ABCD"))
    assert [(result.returncode, result.stderr) for result in results] == [(0, "")] * 4
    assert sorted(row["name"] for row in Kl(tmp_path / "home").json("campaigns")["campaigns"]) == [*"ABCD"]


@pytest.mark.slow
def test_two_terminals_and_the_page_lose_and_double_nothing(kl):
    kl.table("kingdom: [121]")
    client = TestClient(build(kl.tracker), follow_redirects=False)

    def terminal():
        return subprocess.run([*KL, "play"], input="m121\n" * MOVES, capture_output=True, text=True)

    def tap():
        form = {"kind": "mark", "card": "dl:121", "etag": status.overview(kl.tracker)["etag"]}
        return client.post("/move", data=form).status_code

    with ThreadPoolExecutor(2) as pool:
        terminals, taps = [pool.submit(terminal) for _ in range(2)], []
        while not all(one.done() for one in terminals) or 303 not in taps:
            taps.append(tap())
    assert [(one.result().stderr, one.result().stdout.count("Added 1 mark")) for one in terminals] == [
        ("", MOVES)
    ] * 2
    assert {*taps} <= {303, 409}
    made = 2 * MOVES + taps.count(303)
    assert (kl.cards()["dl:121"]["marks"], len(kl.json("log")["entries"])) == (made, made + 1)
    assert kl.json("doctor")["problems"] == []
