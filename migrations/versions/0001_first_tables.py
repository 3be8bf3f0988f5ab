"""The first tables."""

from typing import Any

import sqlalchemy as sa
from alembic import op
from sqlalchemy.types import TypeEngine

revision = "0001"
down_revision = None

_TYPES: dict[str, TypeEngine[Any]] = {
    "text": sa.String(),
    "int": sa.Integer(),
    "bool": sa.Boolean(),
    "json": sa.JSON(),
}


def _table(name: str, key: list[str], refers: dict[str, str], /, **columns: str) -> None:
    op.create_table(
        name,
        *(sa.Column(column, _TYPES[kind], nullable=False) for column, kind in columns.items()),
        sa.PrimaryKeyConstraint(*key),
        *(sa.ForeignKeyConstraint([column], [target]) for column, target in refers.items()),
    )


def upgrade() -> None:
    of_card, of_campaign = {"card_id": "card.id"}, {"campaign_id": "campaign.id"}
    _table("card_set", ["id"], {}, id="text", name="text", details="json")
    _table(
        "card",
        ["id"],
        {"set_id": "card_set.id"},
        id="text",
        set_id="text",
        number="int",
        parchment="bool",
        details="json",
    )
    _table(
        "stage",
        ["card_id", "stage"],
        of_card,
        card_id="text",
        stage="int",
        name="text",
        fame="int",
        permanent="bool",
        negative="bool",
        details="json",
    )
    _table(
        "effect",
        ["id"],
        of_card,
        id="int",
        card_id="text",
        stage="int",
        type="text",
        does="text",
        details="json",
    )
    _table("stage_link", ["id"], of_card, id="int", card_id="text", stage="int", kind="text", target="text")
    _table("keyword", ["id"], {}, id="int", name="text", means="text")
    _table("sticker", ["id"], {}, id="int", number="text", name="text", details="json")
    _table("print_change", ["id"], {}, id="int", printing="text", summary="text", details="json")
    _table(
        "campaign",
        ["id"],
        {},
        id="int",
        name="text",
        deleted="bool",
        position="int",
        revision="text",
        progress="json",
    )
    _table(
        "held_card",
        ["campaign_id", "card_id"],
        of_campaign,
        campaign_id="int",
        card_id="text",
        place="text",
        stage="int",
        details="json",
    )
    _table(
        "history",
        ["campaign_id", "number"],
        of_campaign,
        campaign_id="int",
        number="int",
        at="text",
        command="text",
        forced="bool",
        lines="json",
        before="json",
        after="json",
    )
    _table(
        "saved_answers",
        ["campaign_id", "kind"],
        of_campaign,
        campaign_id="int",
        kind="text",
        revision="text",
        action="json",
        answers="json",
    )
    _table("setting", ["key"], {}, key="text", value="text")
