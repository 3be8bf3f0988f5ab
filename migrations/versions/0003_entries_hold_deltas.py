"""History entries hold only the fields that changed, and the unread table of effects goes."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import sqlalchemy as sa
from alembic import op

from kl_tracker.store.old_entries import with_deltas

revision = "0003"
down_revision = "0002"


def _rewrite(name: str, columns: list[str], first: int, convert: Callable[[Any], dict[str, Any]]) -> None:
    """Converts the JSON columns of each row from that number on. A damaged row is left for `kl doctor`."""
    table = sa.table(name, *map(sa.column, ["rowid", "number", *columns]))
    connection = op.get_bind()
    one_row = table.c.rowid == sa.bindparam("row")
    # As bytes, since the driver would stop at invalid UTF-8.
    read = sa.select(*(sa.cast(table.c[column], sa.LargeBinary) for column in columns)).where(one_row)
    write = sa.update(table).where(one_row)
    for row in connection.scalars(sa.select(table.c.rowid).where(table.c.number >= first)).all():
        stored = connection.execute(read, {"row": row}).one()
        with suppress(ValueError, TypeError, LookupError, AttributeError):
            converted = convert(dict(zip(columns, map(json.loads, stored), strict=True)))
            values = {column: json.dumps(converted[column], separators=(",", ":")) for column in columns}
            connection.execute(write, {"row": row, **values})


def upgrade() -> None:
    op.drop_table("effect")
    _rewrite("history", ["lines", "before", "after"], 2, with_deltas)
    _rewrite("abandoned_line", ["entries"], 1, lambda line: {"entries": [*map(with_deltas, line["entries"])]})
