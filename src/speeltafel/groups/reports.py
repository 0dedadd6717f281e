"""What a child can do now, in plain words for their parents. Nothing in it compares them with another child."""

from collections import defaultdict

import sqlalchemy as sa

from speeltafel.groups import people, progress
from speeltafel.groups.solo import SoloTime
from speeltafel.sudoku.techniques import SINGLES, TECHNIQUES
from speeltafel.texts import Texts, texts_in

Section = tuple[str, list[str]]
"""A heading and its sentences."""


def of_group(db: sa.Connection, group_id: str, language: str) -> dict[str, list[Section]]:
    times: dict[str, list[SoloTime]] = defaultdict(list)
    lessons: dict[str, set[str]] = defaultdict(set)
    for member, solve in progress.times_alone(db, group_id):
        times[member].append(solve)
    for member, fact in progress.lessons_finished(db, group_id):
        lessons[member].add(fact["technique"])
    return {
        member: _report(texts_in(language), times[member], lessons[member])
        for member in people.names(db, group_id)
    }


def _report(texts: Texts, times: list[SoloTime], lessons: set[str]) -> list[Section]:
    def say(key: str, **values: object) -> str:
        return texts.say("report", key, **values)

    can = [say(technique) for technique in TECHNIQUES if technique in lessons and technique in SINGLES]
    if harder := [texts["techniques"][one] for one in TECHNIQUES if one in lessons and one not in SINGLES]:
        can.append(say("with_notes", names=texts.listing(harder)))
    unaided = [one for one in times if not (one["hints"] or one.get("headStart") or one.get("finished"))]
    if unaided:
        can.append(say("size", size=max(one.get("size", 9) for one in unaided)))
    if times:
        can.append(say("solved", count=len(times)))
    following = next((technique for technique in TECHNIQUES if technique not in lessons), None)
    next_step = say("next_lesson", name=texts["techniques"][following]) if following else say("all_lessons")
    return [
        (say("can"), can or [say("beginning")]),
        (say("next"), [next_step]),
        (say("at_home"), [say("tip")]),
    ]
