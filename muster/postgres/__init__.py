"""The private Postgres server, which lives in the data folder."""

from muster.postgres._programs import OLDEST_VERSION, find_programs
from muster.postgres._server import private_database

__all__ = ["OLDEST_VERSION", "find_programs", "private_database"]
