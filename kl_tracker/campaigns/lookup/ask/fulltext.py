"""Searches texts with SQLite's FTS5, which does the stemming, the indexing and the BM25 scoring."""

import sqlite3
import threading
import weakref
from collections.abc import Iterable, Sequence

# The texts arrive already split at spaces, so the dot of 1.1 and a lone slash can be kept. SQLite has no
# function that stems a word, so words are put into `scratch` and their stems are read from `stems`.
_TABLES = """
    CREATE VIRTUAL TABLE texts USING fts5(words, content = '', tokenize = "porter ascii tokenchars './'");
    CREATE VIRTUAL TABLE scratch USING fts5(word, tokenize = "porter ascii tokenchars './'");
    CREATE VIRTUAL TABLE stems USING fts5vocab(scratch, instance);
"""


class FullText:
    """Indexes texts in memory, for use by any thread.

    Texts and queries must be split into words by `english.words_in`.
    """

    def __init__(self, texts: Sequence[Sequence[str]]) -> None:
        self.words: set[str] = set().union(*texts)
        self._database = sqlite3.connect(":memory:", check_same_thread=False)
        self._lock = threading.Lock()
        weakref.finalize(self, self._database.close)
        self._database.executescript(_TABLES)
        rows = enumerate(map(" ".join, texts))
        self._database.executemany("INSERT INTO texts (rowid, words) VALUES (?, ?)", rows)

    def scores(self, words: str) -> dict[int, float]:
        """Returns the score of each text that contains this phrase, keyed by the text's index."""
        return self._matching(f'"{words}"')

    def scores_if_near(self, first: str, second: str) -> dict[int, float]:
        """Returns the score of each text in which these two words are at most two words apart."""
        return self._matching(f'NEAR("{first}" "{second}", 2)')

    def stems(self, words: Iterable[str]) -> dict[str, str]:
        """Returns each word's stem, such as `purg` for `purging`."""
        listed = list(words)
        with self._lock:
            self._database.execute("INSERT INTO scratch VALUES (?)", [" ".join(listed)])
            stems = self._database.execute("SELECT offset, term FROM stems")
            found = {listed[position]: stem for position, stem in stems}
            self._database.execute("DELETE FROM scratch")
        return found

    def _matching(self, query: str) -> dict[int, float]:
        select = "SELECT rowid, -bm25(texts) FROM texts WHERE texts MATCH ?"
        with self._lock:
            return dict(self._database.execute(select, [query]))
