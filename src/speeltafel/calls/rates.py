"""How often one address may make each kind of call. All are above what a classroom of 35 behind one address brings."""

from typing import NamedTuple

MINUTES = 10


class Rate(NamedTuple):
    name: str
    amount: int
    """The number of uses that are allowed in `MINUTES`."""


NEW_TABLES = Rate("tables", 300)
WRONG_CODES = Rate("codes", 150)
NEW_GROUPS = Rate("groups", 60)
WRONG_PERSONAL_CODES = Rate("personal codes", 60)
REQUESTS = Rate("requests", 150)
CLASS_LISTS = Rate("class lists", 1500)
PUZZLES = Rate("puzzles", 600)
PHOTOS = Rate("photos", 200)
COACHING = Rate("coaching", 3000)
JOBS = Rate("jobs", 150)
