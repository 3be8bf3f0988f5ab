"""Running the Alembic revisions. Imported only when the database is behind."""

from alembic import command
from alembic.config import Config
from sqlalchemy import Connection

from kl_tracker.paths import bundled
from kl_tracker.store import abandoned, card_tables, tables  # noqa: F401  (Alembic compares with all of them)


def configuration(connection: Connection | None = None) -> Config:
    config = Config()
    config.set_main_option("script_location", str(bundled("migrations")).replace("%", "%%"))
    config.attributes["connection"] = connection
    return config


def upgrade(connection: Connection) -> None:
    """Runs inside the caller's transaction."""
    command.upgrade(configuration(connection), "head")
