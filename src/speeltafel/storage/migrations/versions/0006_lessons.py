"""A lesson that the host leads, each member's work in it, and tasks for some members only."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("groups", sa.Column("lesson", sa.Text))
    op.add_column("group_members", sa.Column("task", sa.String(100)))
    op.add_column("group_members", sa.Column("lesson_work", sa.Text))
