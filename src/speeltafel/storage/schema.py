"""The database as the newest migration leaves it. Times ending in `_ms` are on the `uptime` clock."""

import sqlalchemy as sa

metadata = sa.MetaData()

tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    # Freed when the game is over, so that guessing finds only open tables.
    sa.Column("code", sa.String(8), unique=True),
    sa.Column("running", sa.Boolean, nullable=False),
    # While a server renews this, no other takes over the table's clock and bots.
    sa.Column("kept_until_ms", sa.BigInteger, nullable=False),
    sa.Index("tables_to_adopt", "running", "kept_until_ms"),
)

entries = sa.Table(
    "entries",
    metadata,
    sa.Column("table_id", sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("version", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("unix_time", sa.BigInteger, nullable=False),
    sa.Column("body", sa.Text, nullable=False),
    sqlite_with_rowid=False,
)

attendance = sa.Table(
    "attendance",
    metadata,
    sa.Column("table_id", sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("person", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("heard_ms", sa.BigInteger, nullable=False),
    sa.Column("until_ms", sa.BigInteger, nullable=False),
)

# One row: a clock that advances only while some server is up.
uptime = sa.Table(
    "uptime",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("up_ms", sa.BigInteger, nullable=False),
    sa.Column("beat_at", sa.BigInteger, nullable=False),
    sa.Column("server", sa.String(32), nullable=False),
)
