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
    tasks = people.tasks(db, group_id)
    return {
        member: _report(texts_in(language), times[member], lessons[member], tasks.get(member))
        for member in people.names(db, group_id)
    }


def _next_lesson(finished: set[str], task: str | None) -> str | None:
    """The one that the teacher has set, or else the one after the hardest so far, or else one that was skipped."""
    hardest = max((place for place, one in enumerate(TECHNIQUES) if one in finished), default=0)
    is_set = [one for one in TECHNIQUES if task == f"learn/{one}"]
    return next((one for one in (*is_set, *TECHNIQUES[hardest:], *TECHNIQUES) if one not in finished), None)


def _report(texts: Texts, times: list[SoloTime], lessons: set[str], task: str | None) -> list[Section]:
    def say(key: str, **values: object) -> str:
        return texts.say("report", key, **values)

    can = [say("is_able", skill=say(one)) for one in TECHNIQUES if one in lessons and one in SINGLES]
    if harder := [texts["techniques"][one] for one in TECHNIQUES if one in lessons and one not in SINGLES]:
        can.append(say("with_notes", names=texts.listing(harder)))
    unaided = [one for one in times if not (one["hints"] or one.get("headStart") or one.get("finished"))]
    if unaided:
        can.append(say("size", size=max(one.get("size", 9) for one in unaided)))
    if times:
        can.append(say("solved", count=len(times)))
    if following := _next_lesson(lessons, task):
        about = say("will_learn", skill=say(following)) if following in SINGLES else say("will_note")
        next_step = f"{say('next_lesson', name=texts['techniques'][following])} {about}"
    else:
        next_step = say("all_lessons")
    return [
        (say("can"), can or [say("beginning")]),
        (say("next"), [next_step]),
        (say("at_home"), [say("tip")]),
    ]
