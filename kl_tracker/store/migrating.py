"""Runs the Alembic migrations. It is imported only when the database has an older format."""

from alembic import command
from alembic.config import Config
from sqlalchemy import Connection

from kl_tracker.paths import bundled_folder


def configuration(connection: Connection | None = None) -> Config:
    config = Config()
    config.set_main_option("script_location", str(bundled_folder("migrations")).replace("%", "%%"))
    config.attributes["connection"] = connection
    return config


def upgrade(connection: Connection) -> None:
    """Migrates to the latest format, inside the caller's transaction."""
    command.upgrade(configuration(connection), "head")
