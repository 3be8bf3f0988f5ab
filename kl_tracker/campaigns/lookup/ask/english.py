"""Splits a text into words, and lists English stop words and synonyms.

The words that players use for the things of the game are in `data/keywords.yaml`.
"""

import re
from functools import lru_cache

from kl_tracker.cards.query_words import fold_accents

# A version such as 1.1, a number with a sticker's letter, a word, a sign or an emoji, or a lone slash.
_WORD = re.compile(r"[0-9]\.[0-9]|[0-9]+(?:[a-z]\b)?|[^\W\d_]+|[←-⯿\U0001f300-\U0001faff]|(?<!\S)/(?!\S)")
_SENTENCE_END = re.compile(r"(?<=[.;]) ")
_QUESTION_WORDS = """
    what whats when where wheres which who whos why how hows does doesnt do dont did is isnt are arent am can
    cant could may must should will would explain define meaning mean means
"""
_FILLERS = f"""{_QUESTION_WORDS}
    a able about actually after again ago ahead allow already also although always an and any anymore anyone
    anything anyway as at automatically away basically be because been before being between bit but by came
    cannot card case clarify confused correct currently definition didnt doing done during either else even
    ever exact exactly explanation for from further go goes gonna got guess had happen has hasnt have having
    he hello help her here hers hes hey hi him his i id idea if im in indicate info instead into involve it
    its itself ive just kind kinda know legal let like literally little long lot many matter me might much
    my myself need never no normally not now of off oh ok okay okey on once only onto or our out over own part
    please pls plus possible precisely put question quick really regarding represent right rule said same
    say shall she signify simply so some somebody someone something sort stand still stuff such supposed
    sure technically tell than thank that thats the their them then there theres these they thing think this
    those though through thru to too u understand until up upon us usually v versus very via vs wanna want
    was wasnt we well were whatever whether while whose with within without wonder wont work yes yet you
    your
"""
# Each line holds words that stand for each other in a question about the rules.
_SYNONYMS = """
    get gain receive earn obtain take collect
    give grant provide yield
    pay paid spend spent cost price
    person people guy crew passenger character folk
    ship boat vessel
    coin money gold cash
    wood log lumber timber
    stone rock
    metal iron ingot steel
    sword weapon dagger
    enemy foe monster baddie
    effect ability power skill
    icon symbol sign picture logo
    bring brought carry take transport come travel
    join merge home
    home return homeward
    back return
    voyage journey trip sail depart departure embark outward
    landfall arrival arrive landing
    begin start open
    end finish final last
    stay remain keep kept
    choose chose chosen choice pick select decide
    compulsory mandatory forced required obligatory
    skip ignore decline refuse avoid
    stop prevent cancel hinder ban barred
    extra additional more another
    most max maximum limit cap
    fewer less enough
    change differ difference different reword switch swap
    print version edition reprint printing
    worth fame value
    count treat consider
    place stick apply
    write wrote written record
    fill load store
    2 twice double both pair
    3 triple
    1 single
    all every each whole
    together simultaneously
    unfinished incomplete
    save spare protect rescue survive
    lose lost forfeit
    look view see peek inspect
    grey gray
    colour color
    large big
    empty free unmarked
    use activate perform
    produce production
    discover discovery
    draw drawn drew play
    pile group stack
    buy purchase pay
    cure heal
    down downward
    often times
    trade exchange swap route
    slot spot place seat
    optional choice
"""
_NUMBER_WORDS = "one two three four five six seven eight nine ten eleven twelve"
_SPELLINGS = {word: str(number) for number, word in enumerate(_NUMBER_WORDS.split(), 1)} | {
    "people": "person",
    "ppl": "person",
    "2nd": "second",
    "1st": "first",
}
BEFORE_A_NOUN = frozenset({"a", "an", "the", "my", "your", "our", "in", "on", "of", "for", "with", "about"})
FILLERS = frozenset(_FILLERS.split())
SYNONYMS = [line.split() for line in _SYNONYMS.strip().splitlines()]
COMMON_WORDS = FILLERS.union(*SYNONYMS)
_LARGEST_AMOUNT = 12


@lru_cache(maxsize=20_000)
def words_in(text: str) -> tuple[str, ...]:
    """Returns the words of a text, without capitals, accents and apostrophes, and with numbers as digits.

    >>> words_in("Two Nin'Gari (dl:121), v1.1?")
    ('2', 'ningari', 'dl', '121', 'v', '1.1')
    """
    # Distant Lands becomes one word, so that it does not match the tag "land".
    text = fold_accents(text).replace("'", "").replace("distant lands", "distantlands")
    words = _WORD.findall(text)
    return tuple(map(_SPELLINGS.get, words, words))


def sentences_in(text: str) -> list[str]:
    return _SENTENCE_END.split(text)


def is_amount(word: str) -> bool:
    """Tells whether a word is a small number. A larger one that stands alone is taken for a card."""
    return word.isdecimal() and len(word) <= 2 and int(word) <= _LARGEST_AMOUNT


def reads_as_question(text: str) -> bool:
    """Tells whether a text is a question, and not a title, a query or a mistyped command."""
    words = fold_accents(text).replace("'", "").split()
    asks = len(words) > 1 and not set(_QUESTION_WORDS.split()).isdisjoint(words)
    return asks or (bool(words_in(text)) and text.rstrip().endswith("?"))
