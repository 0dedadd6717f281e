"""Groups, their members and keys, results, ratings and tournaments."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def _part_of(table: str) -> sa.ForeignKey:
    return sa.ForeignKey(f"{table}.id", ondelete="CASCADE")


def upgrade() -> None:
    op.create_table(
        "groups",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("kind", sa.String(8), nullable=False),
        sa.Column("made", sa.BigInteger, nullable=False),
        sa.Column("called", sa.String(32)),
        sa.Column("task", sa.String(100)),
    )
    op.create_table(
        "group_members",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("group_id", sa.String(32), _part_of("groups"), nullable=False, index=True),
        sa.Column("name", sa.Text, nullable=False),
    )
    op.create_table(
        "group_keys",
        sa.Column("token_hash", sa.String(64), primary_key=True),
        sa.Column("group_id", sa.String(32), _part_of("groups"), nullable=False),
        sa.Column("role", sa.String(8), nullable=False),
        sa.Column("member_id", sa.String(32), _part_of("group_members"), index=True),
        sa.Column("series", sa.String(16)),
        sa.Column("name", sa.Text),
        sa.Column("made", sa.BigInteger, nullable=False),
        sa.Index("keys_by_role", "group_id", "role"),
    )
    op.create_table(
        "group_codes",
        sa.Column("code_hash", sa.String(64), primary_key=True),
        sa.Column("group_id", sa.String(32), _part_of("groups"), nullable=False, index=True),
        sa.Column("role", sa.String(8), nullable=False),
        sa.Column("member_id", sa.String(32), _part_of("group_members")),
        sa.Column("expires", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "group_tables",
        sa.Column("table_id", sa.String(32), primary_key=True),
        sa.Column("group_id", sa.String(32), _part_of("groups"), nullable=False),
        sa.Column("made", sa.BigInteger, nullable=False),
        sa.Column("finished", sa.Boolean, nullable=False),
        sa.Index("tables_of_group", "group_id", "finished", "made"),
    )
    op.create_table(
        "group_results",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("table_id", sa.String(32), nullable=False),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("group_id", sa.String(32), _part_of("groups"), nullable=False),
        sa.Column("member_id", sa.String(32), sa.ForeignKey("group_members.id", ondelete="SET NULL")),
        sa.Column("bot", sa.Integer),
        sa.Column("name", sa.Text),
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
    op.create_table(
        "group_ratings",
        sa.Column("member_id", sa.String(32), _part_of("group_members"), primary_key=True),
        sa.Column("game", sa.String(64), primary_key=True),
        sa.Column("mu", sa.Double, nullable=False),
        sa.Column("sigma", sa.Double, nullable=False),
    )
    op.create_table(
        "group_head_to_head",
        sa.Column("member_id", sa.String(32), _part_of("group_members"), primary_key=True),
        sa.Column("rival", sa.String(32), primary_key=True),
        sa.Column("ahead", sa.Integer, nullable=False),
        sa.Column("level", sa.Integer, nullable=False),
        sa.Column("behind", sa.Integer, nullable=False),
    )
    op.create_table(
        "group_solo_items",
        sa.Column("member_id", sa.String(32), _part_of("group_members"), primary_key=True),
        sa.Column("kind", sa.String(16), primary_key=True),
        sa.Column("id", sa.String(100), primary_key=True),
        sa.Column("at", sa.BigInteger, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
    )
    op.create_table(
        "group_tournaments",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("group_id", sa.String(32), _part_of("groups"), nullable=False, index=True),
        sa.Column("game", sa.String(64), nullable=False),
        sa.Column("options", sa.Text, nullable=False),
        sa.Column("pace", sa.Double, nullable=False),
        sa.Column("table_size", sa.Integer, nullable=False),
        sa.Column("rounds", sa.Integer, nullable=False),
        sa.Column("round", sa.Integer, nullable=False),
        sa.Column("playing", sa.Boolean, nullable=False, index=True),
        sa.Column("made", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "group_entrants",
        sa.Column("tournament_id", sa.String(32), _part_of("group_tournaments"), primary_key=True),
        sa.Column("member_id", sa.String(32), _part_of("group_members"), primary_key=True),
        sa.Column("present", sa.Boolean, nullable=False),
    )
    op.create_table(
        "group_pairings",
        sa.Column("tournament_id", sa.String(32), _part_of("group_tournaments"), primary_key=True),
        sa.Column("round", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("member_id", sa.String(32), _part_of("group_members"), primary_key=True),
        sa.Column("table_id", sa.String(32), index=True),
        sa.Column("points", sa.Double),
        sa.Column("scored", sa.BigInteger),
    )
