"""A picture for each member, and the join code that a finished table had."""

from itertools import cycle, groupby

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

_PICTURES = (
    "fish elephant turtle butterfly ladybird bee crab octopus penguin snake giraffe dinosaur hedgehog "
    "sheep sun moon star rainbow flower tree mushroom cactus apple banana strawberry carrot cherries "
    "ice-cream cake car boat rocket train plane house crown balloon umbrella ball snowman "
)


def upgrade() -> None:
    op.add_column("tables", sa.Column("old_code", sa.String(8)))
    op.create_index("tables_by_old_code", "tables", ["old_code"])
    op.add_column("group_members", sa.Column("picture", sa.String(24), nullable=False, server_default="fish"))
    db = op.get_bind()
    members = db.execute(sa.text("SELECT group_id, id FROM group_members ORDER BY group_id, id")).all()
    given = [
        {"id": member.id, "picture": picture}
        for _, group in groupby(members, lambda member: member.group_id)
        for member, picture in zip(group, cycle(_PICTURES.split()))
    ]
    if given:
        db.execute(sa.text("UPDATE group_members SET picture = :picture WHERE id = :id"), given)
