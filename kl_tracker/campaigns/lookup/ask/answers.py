"""Answers a rules question, and explains an icon."""

import re
from typing import TypedDict

from kl_tracker import limits
from kl_tracker.campaigns.lookup.ask.english import reads_as_question
from kl_tracker.campaigns.lookup.ask.quotes import passages_to_quote
from kl_tracker.campaigns.lookup.ask.ranking import Index
from kl_tracker.campaigns.lookup.ask.topics import TopicKind, visible_topics
from kl_tracker.campaigns.lookup.card_search import VisibleCards
from kl_tracker.campaigns.tracker import Tracker
from kl_tracker.cards.fields import RESOURCES
from kl_tracker.cards.keywords import known_keywords
from kl_tracker.errors import Malformed
from kl_tracker.rules.state.spoilers import SpoilerFilter
from kl_tracker.text import clean, quoted

_MOST_ANSWERS = 3
_LONGEST_QUESTION = limits.TEXT_LENGTH // 4
_PLAIN_WORDS = re.compile(r"[^:]*[^\W\d]{3}[^:]*$")  # three letters in a row, and no query such as tag:land


class RulesAnswer(TypedDict):
    """Holds a quote and its source. `about` is a keyword, a card id, `sticker N` or `print changes`."""

    about: str
    kind: TopicKind
    source: str
    text: str


class RulesAnswers(TypedDict):
    """Lists the answers, best first. `spoilers` says whether undiscovered cards were searched."""

    spoilers: bool
    answers: list[RulesAnswer]


class SearchAnswers(TypedDict):
    """Holds the rules answers shown with a card search. With `could_be_asked`, the page offers to ask."""

    is_question: bool
    answers: list[RulesAnswer]
    could_be_asked: bool


def ask(tracker: Tracker, question: str, *, spoilers: bool | None = None) -> RulesAnswers:
    """Answers a question from all that the player may read. It needs no campaign."""
    question = clean(question, "question", _LONGEST_QUESTION)
    if not question:
        raise Malformed('The question is empty. Ask one, such as "what does reset mean".')
    with tracker.open_for_lookup(spoilers=spoilers) as spoiler_filter:
        index = _index(spoiler_filter)
    return {"spoilers": spoiler_filter.spoilers, "answers": best_answers(index, question)}


def _index(spoiler_filter: SpoilerFilter) -> Index:
    """Returns the index of what the player may read. It is kept until a card or the progress changes."""
    game = spoiler_filter.game
    key = spoiler_filter.spoilers, game.progress.model_dump_json()
    kept: dict[tuple[bool, str], Index] = game.cached("rules index", dict)
    if not (index := kept.get(key)):
        kept.clear()
        index = kept[key] = Index(visible_topics(spoiler_filter))
    return index


def for_search_box(tracker: Tracker, text: str, *, has_cards: bool) -> SearchAnswers:
    """Answers the text of the card search box, if it is a question or matched no card.

    Numbers, queries and matched titles are not searched in the rules, since this runs on every keystroke.
    """
    text = text[:_LONGEST_QUESTION]
    is_question = reads_as_question(text)
    is_plain = bool(_PLAIN_WORDS.match(text))
    found = ask(tracker, text)["answers"] if is_question or (is_plain and not has_cards) else []
    return {
        "is_question": is_question,
        "answers": found,
        "could_be_asked": is_plain and has_cards and not found,
    }


def best_answers(index: Index, question: str) -> list[RulesAnswer]:
    """Returns the best few answers. Of several cards that say the same, one is enough."""
    by_text: dict[str, RulesAnswer] = {}
    for hit in index.search(question):
        topic, passages = hit.topic, passages_to_quote(hit)
        text, source = " ".join(dict.fromkeys(passage.text for passage in passages)), passages[0].source
        by_text.setdefault(text, {"about": topic.id, "kind": topic.kind, "source": source, "text": text})
        if len(by_text) == _MOST_ANSWERS:
            break
    return list(by_text.values())


def explain_icon(tracker: Tracker, name: str) -> RulesAnswer:
    """Returns what an icon means and looks like. An expansion's resource gets only the general meaning."""
    with tracker.open_for_lookup() as spoiler_filter:
        catalogue = spoiler_filter.game.catalogue
        # One glossary entry explains all resources, so any of the base game's finds it.
        icon = RESOURCES[0] if name in catalogue.resources else name
        for entry in known_keywords(catalogue, VisibleCards(spoiler_filter)):
            if icon in entry.icons:
                text = spoiler_filter.render(f"{entry.icons.get(name, '')} {entry.means}".strip())
                return {"about": entry.name, "kind": "keyword", "source": "Glossary", "text": text}
    raise Malformed(f"There is no icon {quoted(name)}. The glossary shows all of them.")
