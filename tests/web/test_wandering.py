"""A seeded player who taps anything at all meets no fault, and no word that belongs to the terminal."""

import os
import random
import re
from html.parser import HTMLParser

import pytest
from fastapi.testclient import TestClient

from kl_tracker.web.app import build

TAPS = [30, pytest.param(int(os.environ.get("KL_TAPS", "200")), marks=pytest.mark.slow)]
TERMINAL_WORDS = re.compile(
    r"\bkl [a-z]+|(?<![\w-])--[a-z]|\b(?:fk|dl|rw|me|ad|am|fo|own):[0-9]|\beffect [0-9]"
)
TYPED = ["", "1", "3", "12", "none", "9k", "83conv", "Rex"]
LEFT_ALONE = re.compile("download|upload|restore|delete|revoke|spoilers|story/f|/new|/copy")


class Screen(HTMLParser):
    """The words of a page, its links, and each button with its form."""

    def __init__(self, text):
        super().__init__()
        self.words, self.links, self.buttons, self.forms, self._form = [], [], [], {}, None
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        given = dict(attrs)
        self.words += [given.get(name) or "" for name in ("aria-label", "title", "placeholder")]
        if tag == "a":
            self.links.append(given["href"])
        elif tag == "form":
            self._form = given.get("id") or len(self.forms)
            self.forms[self._form] = {**given, "fields": []}
        elif tag == "input" and "name" in given:
            self.forms[self._form]["fields"].append(given)
        elif tag == "button" and given.get("type") != "button" and "disabled" not in given:
            self.buttons.append({"form": self._form, **given})

    def handle_endtag(self, tag):
        if tag == "form":
            self._form = None

    def handle_data(self, data):
        self.words.append(data)

    def posts(self):
        forms = ((self.forms.get(button["form"], {}), button) for button in self.buttons)
        return [
            (f, button)
            for f, button in forms
            if f.get("method") == "post" and not LEFT_ALONE.search(f["action"])
        ]


def filled_in(form, button, chance):
    fields = {}
    for field in [*form["fields"], *([{**button, "type": "hidden"}] if "name" in button else [])]:
        if field.get("type") in ("checkbox", "radio") and chance.random() < 0.7:
            continue
        is_given = field.get("type") in ("hidden", "checkbox", "radio")
        fields.setdefault(field["name"], []).append(field["value"] if is_given else chance.choice(TYPED))
    return fields


@pytest.mark.parametrize(
    "table",
    [
        "kingdom: [fk:1-10, fk:25, fk:27, me:3-6, fo:20-24, {name: The rest, fame: 40}]",
        "fleet: [5-8, 15, 21, 57, 66, 83, 87]",
    ],
)
@pytest.mark.parametrize("taps", TAPS)
def test_whatever_is_tapped(kl, table, taps):
    kl.table(table)
    client, chance = TestClient(build(kl.tracker)), random.Random(f"{table} {taps}")
    page = client.get("/")
    for _ in range(taps):
        screen = Screen(page.text)
        assert page.status_code in (200, 422), page.url
        assert [words for words in screen.words if TERMINAL_WORDS.search(words)] == [], page.url
        posts = screen.posts()
        answers = [post for post in posts if "data-step" in post[0]]
        if posts and chance.random() < (0.93 if answers else 0.45):
            form, button = chance.choice(answers or posts)
            page = client.post(form["action"], data=filled_in(form, button, chance))
        else:
            page = client.get(chance.choice([link for link in screen.links if not LEFT_ALONE.search(link)]))
