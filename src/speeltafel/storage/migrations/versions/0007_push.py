"""The server's key for Web Push, the devices that asked for messages, and the messages that wait."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "push_key",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("private_pem", sa.Text, nullable=False),
    )
    op.create_table(
        "push_devices",
        sa.Column(
            "token_hash",
            sa.String(64),
            sa.ForeignKey("group_keys.token_hash", ondelete="CASCADE"),
            primary_key=True,
        ),
        sa.Column("device", sa.Text, nullable=False),
    )
    op.create_table(
        "push_messages",
        sa.Column(
            "token_hash",
            sa.String(64),
            sa.ForeignKey("push_devices.token_hash", ondelete="CASCADE"),
            primary_key=True,
        ),
        sa.Column(
            "table_id", sa.String(32), sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("kind", sa.String(16), nullable=False),
        sa.Column("due", sa.BigInteger, nullable=False),
        sa.Column("tries", sa.Integer, nullable=False),
    )
