"""Two children share a tablet, and one of them has a phone too."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.groups import Group
from tests.browser.sudoku_play import SOLUTION, expect_on, lay, solve, with_gaps
from tests.browser.tables import call
from tests.browser.test_shared_devices import enter

TASK = with_gaps(0, 1, 2, 3)
SEMS, NOORS = with_gaps(10), with_gaps(20, 21)


def path(layout):
    return "puzzle/" + layout.replace(".", "0")


def go_to(person, page):
    """Within the page that is open, as one must without a network."""
    person.page.evaluate(
        "page => { history.pushState(null, '', `/${page}`); dispatchEvent(new PopStateEvent('popstate')) }",
        page,
    )
    return person


def switch(person, name):
    go_to(person, "").use(person.page.locator(".switcher button", has_text=name))
    return person


def stored(person, member, kind):
    return person.page.evaluate(
        """start => Object.keys(localStorage).filter(key => key.startsWith(start))
          .map(key => JSON.parse(localStorage[key]).item)""",
        f"speeltafel:own:{member}:{kind}:",
    )


@pytest.mark.parametrize("kind", ["class", "family"])
def test_each_child_ends_with_all_their_own_work_and_none_of_the_others(arrive, server, kind):
    group = Group(server, "Groep 4", ["Noor", "Sem"], kind=kind)
    noor, sem = (member["id"] for member in group.members)
    group.as_host("/task", {"puzzle": TASK}, "PUT")
    tablet, phone = arrive(), arrive()
    for device, member, own in [(tablet, noor, NOORS), (tablet, sem, SEMS), (phone, sem, None)]:
        enter(device, group, f"members/{member}").press(re.compile("Your task"), "link")
        expect_on(device, 0, "empty")
        if own:
            expect(device.open(path(own)).page.get_by_role("gridcell").first).to_be_visible()
    switch(tablet, "Sem").sees("Your task")

    tablet.page.context.set_offline(True)
    lay(go_to(tablet, path(TASK)), SOLUTION[0], 0)
    solve(go_to(tablet, path(SEMS)))
    tablet.sees("Solved")
    lay(go_to(switch(tablet, "Noor"), path(TASK)), SOLUTION[3], 3)
    expect_on(tablet, 0, "empty")
    solve(go_to(tablet, path(NOORS)))
    tablet.sees("Solved")
    solve(phone.open(path(with_gaps(30))))
    phone.sees("Solved")

    # Noor still holds the tablet when the network is back.
    tablet.page.context.set_offline(False)
    phone.open().press(re.compile("3 to go"), "link")
    expect_on(phone, 0, SOLUTION[0])
    expect_on(phone, 3, "empty")
    solve(phone)
    phone.sees("Solved")
    switch(tablet, "Sem").sees("Done")
    tablet.inspect(f"home-{kind}")
    expect(tablet.text("to go")).to_have_count(0)
    switch(tablet, "Noor").sees("3 to go")

    def times(items):
        return {time["id"] for time in items}

    members = f"{group.api}/groups/{group.id}/members"
    at_server = {one: times(call("GET", f"{members}/{one}/solo", group.host)["times"]) for one in (noor, sem)}
    assert [len(at_server[one]) for one in (noor, sem)] == [1, 3]
    assert times(stored(tablet, noor, "times")) == at_server[noor]
    assert times(stored(tablet, sem, "times")) == times(stored(phone, sem, "times")) == at_server[sem]
    assert noor not in phone.page.evaluate("JSON.stringify(localStorage)")

    # On a class's tablet any child can tap any picture, so it shows nobody's times.
    for page in ("practice", path(NOORS), ""):
        tablet.open(page)
        expect(tablet.page.locator("main .panel").first).to_be_visible()
        if kind == "class":
            expect(tablet.page.locator("main")).not_to_contain_text(re.compile(r"\d:\d\d"))
        elif page:
            expect(tablet.page.locator("main")).to_contain_text(re.compile(r"\d:\d\d"))
