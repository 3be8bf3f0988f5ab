"""Uses the page as a browser without scripts would, with no socket."""

import html
import re

from fastapi.testclient import TestClient

from kl_tracker.web.app import build


class Browser:
    """Posts the form of a button that it finds by its words."""

    def __init__(self, kl, **options):
        self.kl, self.client = kl, TestClient(build(kl.tracker, **options))

    def get(self, address):
        self.page = self.client.get(address)
        return self

    def post(self, route, **fields):
        self.page = self.client.post(f"/{route}", data={"etag": self.kl.tracker.etag(), **fields})
        return self

    def upload(self, name, content):
        self.page = self.client.post("/upload", files={"file": (name, content)})
        return self

    def tap(self, label, **typed):
        text = self.page.text
        button = next(
            one for one in re.finditer(r"<button([^>]*)>(.*?)</button>", text, re.S) if label in one[2]
        )
        given = dict(re.findall(r'([\w-]+)="([^"]*)"', button[1]))
        inside = text.index(f'id="{given["form"]}"') if "form" in given else button.start()
        form = text[text.rindex("<form", 0, inside) :].partition("</form>")[0]
        fields = dict(re.findall(r'type="hidden" name="([^"]*)" value="([^"]*)"', form))
        fields |= {given["name"]: given["value"]} if "name" in given else {}
        action = re.search('action="([^"]*)"', form)[1]
        self.page = self.client.post(
            action, data={name: html.unescape(one) for name, one in fields.items()} | typed
        )
        return self

    def follow(self, label):
        links = re.finditer(r'<a [^>]*href="([^"]*)"[^>]*>(.*?)</a>', self.page.text, re.S)
        return self.get(html.unescape(next(link[1] for link in links if label in html.unescape(link[2]))))

    @property
    def chores(self):
        found = re.findall(
            r'name="tick"[^>]*>\s*<span class="text">(.*?)</span></label>', self.page.text, re.S
        )
        return [html.unescape(re.sub("<[^>]*>", "", text)) for text in found]

    @property
    def words(self):
        return " ".join(html.unescape(re.sub("<[^>]*>", " ", self.page.text)).split())

    @property
    def asked(self):
        return html.unescape(re.search("<h1[^>]*>(.*?)</h1>", self.page.text, re.S)[1])

    @property
    def ticked(self):
        return re.findall(r'name="answer" value="([^"]*)"[^>]* checked', self.page.text)
