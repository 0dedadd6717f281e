"""A revision on what members did alone, so that a device can fetch only what is new."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column(
        "group_solo_items", sa.Column("revision", sa.BigInteger, nullable=False, server_default="1")
    )
    op.create_index("solo_by_revision", "group_solo_items", ["member_id", "revision"])
