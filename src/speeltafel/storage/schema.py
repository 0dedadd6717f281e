"""The database as the newest migration leaves it. Times ending in `_ms` are on the `uptime` clock."""

import json

import sqlalchemy as sa

metadata = sa.MetaData()


class Json(sa.TypeDecorator[object]):
    """A column of JSON, stored as ASCII so that any name fits a database of any encoding."""

    impl = sa.Text
    cache_ok = True

    def process_bind_param(self, value: object, dialect: sa.Dialect) -> str | None:
        return None if value is None else json.dumps(value)

    def process_result_value(self, value: str | None, dialect: sa.Dialect) -> object:
        return None if value is None else json.loads(value)


def _part_of(table: str) -> sa.ForeignKey:
    return sa.ForeignKey(f"{table}.id", ondelete="CASCADE")


tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    # Freed when the game is over, so that guessing finds only open tables.
    sa.Column("code", sa.String(8), unique=True),
    sa.Column("running", sa.Boolean, nullable=False),
    # While a server renews this, no other takes over the table's clock and bots.
    sa.Column("kept_until_ms", sa.BigInteger, nullable=False),
    # The code that it had, which leads on to its rematch for a while.
    sa.Column("old_code", sa.String(8)),
    sa.Index("tables_to_adopt", "running", "kept_until_ms"),
    sa.Index("tables_by_old_code", "old_code"),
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

# The rest is the groups'. Its times are Unix times; `at` is in milliseconds, as in a browser.
groups = sa.Table(
    "groups",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("name", Json, nullable=False),
    sa.Column("kind", sa.String(8), nullable=False),
    sa.Column("made", sa.BigInteger, nullable=False),
    # The table that the host has called everyone to, and the page that the host has set as a task.
    sa.Column("called", sa.String(32)),
    sa.Column("task", sa.String(100)),
    # The lesson that the host leads, as `groups.lessons.Lesson`.
    sa.Column("lesson", Json),
)

members = sa.Table(
    "group_members",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("group_id", sa.String(32), _part_of("groups"), nullable=False, index=True),
    sa.Column("name", Json, nullable=False),
    sa.Column("picture", sa.String(24), nullable=False, server_default="fish"),
    # A task for this member, which goes before the group's.
    sa.Column("task", sa.String(100)),
    # How far they are in the host's latest lesson, as `groups.lessons.Work`.
    sa.Column("lesson_work", Json),
)

group_keys = sa.Table(
    "group_keys",
    metadata,
    sa.Column("token_hash", sa.String(64), primary_key=True),
    sa.Column("group_id", sa.String(32), _part_of("groups"), nullable=False),
    sa.Column("role", sa.String(8), nullable=False),
    sa.Column("member_id", sa.String(32), _part_of("group_members"), index=True),
    # Set if the key serves at one table and its rematches only.
    sa.Column("series", sa.String(16)),
    # For such a key, the hash of the key with which it was got. The two end together.
    sa.Column("parent_hash", sa.String(64)),
    # The name of someone who asks to be let in.
    sa.Column("name", Json),
    sa.Column("made", sa.BigInteger, nullable=False),
    sa.Index("keys_by_role", "group_id", "role"),
)

group_codes = sa.Table(
    "group_codes",
    metadata,
    sa.Column("code_hash", sa.String(64), primary_key=True),
    sa.Column("group_id", sa.String(32), _part_of("groups"), nullable=False, index=True),
    sa.Column("role", sa.String(8), nullable=False),
    sa.Column("member_id", sa.String(32), _part_of("group_members")),
    sa.Column("expires", sa.BigInteger, nullable=False),
)

# A row is written before its table, and outlives it.
group_tables = sa.Table(
    "group_tables",
    metadata,
    sa.Column("table_id", sa.String(32), primary_key=True),
    sa.Column("group_id", sa.String(32), _part_of("groups"), nullable=False),
    sa.Column("made", sa.BigInteger, nullable=False),
    sa.Column("finished", sa.Boolean, nullable=False),
    sa.Index("tables_of_group", "group_id", "finished", "made"),
)

# A row for each seat. It has a member, a bot's level or a guest's name; none of them once its member is deleted.
results = sa.Table(
    "group_results",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("table_id", sa.String(32), nullable=False),
    sa.Column("seat", sa.Integer, nullable=False),
    sa.Column("group_id", sa.String(32), _part_of("groups"), nullable=False),
    sa.Column("member_id", sa.String(32), sa.ForeignKey("group_members.id", ondelete="SET NULL")),
    sa.Column("bot", sa.Integer),
    sa.Column("name", Json),
    sa.Column("game", sa.String(64), nullable=False),
    sa.Column("played", sa.BigInteger, nullable=False),
    sa.Column("players", sa.Integer, nullable=False),
    sa.Column("place", sa.Integer),
    sa.Column("score", sa.Integer, nullable=False),
    sa.Column("won", sa.Boolean, nullable=False),
    sa.Column("unrated", sa.String(16)),
    sa.Column("rating", sa.Double),
    sa.Column("seconds", sa.Integer),
    sa.Column("effort", sa.Double),
    sa.Column("mistakes", sa.Integer),
    sa.Column("hints", sa.Integer),
    sa.UniqueConstraint("table_id", "seat", name="one_result_a_seat"),
    sa.Index("results_of_member", "member_id", "game", "id"),
    sa.Index("results_of_group", "group_id", "played"),
)

ratings = sa.Table(
    "group_ratings",
    metadata,
    sa.Column("member_id", sa.String(32), _part_of("group_members"), primary_key=True),
    sa.Column("game", sa.String(64), primary_key=True),
    sa.Column("mu", sa.Double, nullable=False),
    sa.Column("sigma", sa.Double, nullable=False),
)

# Kept as it grows, since one race of a class is over a thousand meetings. A rival is a member's id or a bot's level.
head_to_head = sa.Table(
    "group_head_to_head",
    metadata,
    sa.Column("member_id", sa.String(32), _part_of("group_members"), primary_key=True),
    sa.Column("rival", sa.String(32), primary_key=True),
    sa.Column("ahead", sa.Integer, nullable=False),
    sa.Column("level", sa.Integer, nullable=False),
    sa.Column("behind", sa.Integer, nullable=False),
)

# What members did alone, as their browsers keep it.
solo_items = sa.Table(
    "group_solo_items",
    metadata,
    sa.Column("member_id", sa.String(32), _part_of("group_members"), primary_key=True),
    sa.Column("kind", sa.String(16), primary_key=True),
    sa.Column("id", sa.String(100), primary_key=True),
    sa.Column("at", sa.BigInteger, nullable=False),
    sa.Column("body", Json, nullable=False),
    # For a drill, this is its technique.
    sa.Column("lesson", sa.String(100)),
    # That of the member's change which last wrote this row. A device fetches the rows above the last that it saw.
    sa.Column("revision", sa.BigInteger, nullable=False, server_default="1"),
    sa.Index("solo_by_revision", "member_id", "revision"),
    sa.Index("solo_by_date", "member_id", "kind", "at"),
    sa.Index("drills_by_date", "member_id", "lesson", "at", "id"),
)

tournaments = sa.Table(
    "group_tournaments",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("group_id", sa.String(32), _part_of("groups"), nullable=False, index=True),
    sa.Column("game", sa.String(64), nullable=False),
    sa.Column("options", Json, nullable=False),
    sa.Column("pace", sa.Double, nullable=False),
    sa.Column("table_size", sa.Integer, nullable=False),
    sa.Column("rounds", sa.Integer, nullable=False),
    sa.Column("round", sa.Integer, nullable=False),
    sa.Column("playing", sa.Boolean, nullable=False, index=True),
    sa.Column("made", sa.BigInteger, nullable=False),
    sa.Column("round_minutes", sa.Integer, nullable=False, server_default="15"),
)

# Entrants and pairings outlive their member, without a name, as the others' standings rest on them.
entrants = sa.Table(
    "group_entrants",
    metadata,
    sa.Column("tournament_id", sa.String(32), _part_of("group_tournaments"), primary_key=True),
    sa.Column("member_id", sa.String(32), primary_key=True),
    # Whether they play the next round, and whether they have shown up at all.
    sa.Column("present", sa.Boolean, nullable=False),
    sa.Column("came", sa.Boolean, nullable=False, server_default=sa.true()),
)

# A bye has no table. `points` and `scored` are set with the game's last move.
pairings = sa.Table(
    "group_pairings",
    metadata,
    sa.Column("tournament_id", sa.String(32), _part_of("group_tournaments"), primary_key=True),
    sa.Column("round", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("member_id", sa.String(32), primary_key=True),
    sa.Column("table_id", sa.String(32), index=True),
    sa.Column("points", sa.Double),
    sa.Column("scored", sa.BigInteger),
)

# Of a member, or with an empty `member_id` of the group. Once `erased`, only a file's free space is left to clear.
deletions = sa.Table(
    "group_deletions",
    metadata,
    sa.Column("group_id", sa.String(32), primary_key=True),
    sa.Column("member_id", sa.String(32), primary_key=True),
    sa.Column("erased", sa.Boolean, nullable=False),
)

# One row: the key with which this server signs its push messages.
push_key = sa.Table(
    "push_key",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("private_pem", sa.Text, nullable=False),
)

# A device that asked for messages, as `groups.push.outbox.Device`. It ends with the member's key on that device.
push_devices = sa.Table(
    "push_devices",
    metadata,
    sa.Column(
        "token_hash",
        sa.String(64),
        sa.ForeignKey("group_keys.token_hash", ondelete="CASCADE"),
        primary_key=True,
    ),
    sa.Column("device", Json, nullable=False),
)

# At most one message waits for a device about a table.
push_messages = sa.Table(
    "push_messages",
    metadata,
    sa.Column(
        "token_hash",
        sa.String(64),
        sa.ForeignKey("push_devices.token_hash", ondelete="CASCADE"),
        primary_key=True,
    ),
    sa.Column("table_id", sa.String(32), _part_of("tables"), primary_key=True),
    sa.Column("kind", sa.String(16), nullable=False),
    sa.Column("due", sa.BigInteger, nullable=False),
    sa.Column("tries", sa.Integer, nullable=False),
)
