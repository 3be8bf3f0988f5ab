"""Abandoned lines of moves, what each move was, and room for all facts of a keyword.

The records inside the JSON columns have gained fields too. Each has a default, so no row is rewritten.
"""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("history", sa.Column("takes_back", sa.Integer()))
    op.add_column("history", sa.Column("move", sa.JSON()))
    op.add_column("keyword", sa.Column("details", sa.JSON(), nullable=False, server_default="{}"))
    op.create_table(
        "abandoned_line",
        sa.Column("campaign_id", sa.Integer(), sa.ForeignKey("campaign.id"), primary_key=True),
        sa.Column("number", sa.Integer(), primary_key=True),
        sa.Column("parent", sa.Integer(), nullable=False),
        sa.Column("start", sa.Integer(), nullable=False),
        sa.Column("recency", sa.Integer(), nullable=False),
        sa.Column("entries", sa.JSON(), nullable=False),
    )
