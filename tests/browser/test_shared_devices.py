"""A device that changes hands keeps each person's keys and work with that person."""

import re

from playwright.sync_api import expect

from tests.browser.groups import Group
from tests.browser.sudoku_play import SOLUTION, expect_on, lay, with_gaps
from tests.browser.tables import call
from tests.web.remote import http

PUZZLE = "puzzle/" + with_gaps(0, 1, 2).replace(".", "0")


def enter(person, group, path):
    return person.open(f"in#{group.as_host(f'/{path}/code')['code']}")


def test_a_device_that_is_handed_to_a_child_keeps_no_key_of_the_teacher_who_gets_back_in_by_her_code(
    arrive, server
):
    group = Group(server, "Groep 6b", ["Sem"], kind="class")
    tablet = enter(arrive(), group, "host")
    tablet.press("New table: Trio Domino")
    expect(tablet.page.locator(".lobby")).to_be_visible()
    table = tablet.table_id
    group.as_host("/token", method="DELETE")
    tablet.page.evaluate("localStorage['speeltafel:launch-key'] = '\"launch\"'")
    held = re.findall(
        r'"(?:token|hostToken)":"([^"]+)"', tablet.page.evaluate("Object.values(localStorage).join()")
    )

    tablet.open(f"g/{group.id}").press(re.compile("^Sem"))
    tablet.press("Let in on this device")
    tablet.sees("Hand this device to Sem?")
    tablet.page.reload()
    tablet.inspect("hand-over")
    tablet.press("Sign the host out")
    code = tablet.page.locator(".recovery .personal-code").inner_text()
    tablet.inspect("recovery-code")
    tablet.press("I have it: sign out")
    expect(tablet.page.get_by_role("dialog")).to_have_count(0)
    stored = tablet.page.evaluate("Object.values(localStorage).join()")
    assert len(held) == 2
    for token in held:
        assert token not in stored
        assert (
            http.get(f"{group.api}/tables/{table}", headers={"Authorization": f"Bearer {token}"}).status_code
            == 401
        )
    assert "launch" not in stored
    tablet.open(f"g/{group.id}").sees("Your games and records")
    expect(tablet.text("Members")).to_have_count(0)

    tablet.type_code(code)
    tablet.sees("Members (1)")
    tablet.become("Sem")
    tablet.sees("Hand this device to Sem?")


def test_earlier_work_and_a_namesakes_work_go_only_to_whoever_says_that_it_is_theirs(arrive, server):
    family, school = Group(server, "De Wit", ["Noor", "Sem"]), Group(server, "Groep 4", ["Sem"], kind="class")
    tablet = arrive().open(PUZZLE)
    lay(tablet, SOLUTION[0], 0)
    waiting = tablet.page.locator(".carry-on li")

    enter(tablet, family, f"members/{family.members[0]['id']}").sees("It has 1 puzzle.")
    tablet.inspect("whose-work")
    tablet.press("No, it is someone else's")
    tablet.open("practice").sees("Solve today's puzzle")
    expect(waiting).to_have_count(0)
    enter(tablet, family, f"members/{family.members[1]['id']}").press(re.compile("^Yes, it is"))
    enter(tablet, school, f"members/{school.members[0]['id']}").sees("One person, or two?")
    tablet.press("The same: share times and lessons")
    expect_on(tablet.open(PUZZLE), 0, SOLUTION[0])
    tablet.open("groups").press(re.compile("^De Wit"))
    expect_on(tablet.open(PUZZLE), 0, SOLUTION[0])


def test_a_deleted_members_device_forgets_their_name_and_seat(arrive, server):
    group = Group(server, "De Wit", ["Zoë"])
    zoe = enter(arrive(), group, f"members/{group.members[0]['id']}")
    zoe.press(re.compile("^Trio Domino"))
    zoe.press("Play against a bot")
    expect(zoe.page.locator(".seat.own")).to_contain_text("Zoë")
    call("DELETE", f"{group.api}/groups/{group.id}/members/{group.members[0]['id']}", group.host)
    expect(zoe.page.locator(".seat")).to_have_count(0)
    zoe.page.wait_for_function("() => !Object.values(localStorage).join().includes('Zoë')")


def test_a_request_to_join_is_not_taken_for_a_member_of_that_name(arrive, server):
    group = Group(server, "Groep 6b", ["Sem"], kind="class")
    group.knock("Sem")
    teacher = enter(arrive(), group, "host")
    teacher.press("Let in")
    expect(teacher.page.locator(".member-list .name")).to_have_text(["Sem", "Sem (2)"])


def test_a_rack_shows_only_from_its_owners_tap_until_their_move(arrive, set_table):
    table = set_table("trio")
    phone, first = arrive().share_device(table), table.view()["to_move"][0]
    rack, show = phone.page.locator(".rack"), re.compile("show my cards")
    phone.press(show)
    expect(rack).to_be_visible()
    phone.page.context.set_offline(True)
    phone.press(re.compile("^Draw"))
    expect(rack).to_have_count(0)
    phone.page.context.set_offline(False)
    expect(phone.control(show)).to_contain_text(("Anna", "Bram")[1 - first])

    table.as_seat(first, "/token", {"token": "n" * 32})
    phone.sees("no longer on this device")
    for _ in range(2):
        expect(phone.control(show)).to_be_visible()
        expect(rack).to_have_count(0)
        phone.page.reload()
    phone.press(show)
    phone.press(re.compile("^Draw"))
    phone.sees("turn")
    expect(rack).to_be_visible()


def test_a_host_with_one_browser_is_offered_a_recovery_code_which_can_be_typed_again_after_a_slip(
    arrive, server
):
    group = Group(server, "Groep 5b", ["Sem"], kind="class")
    teacher = enter(arrive(), group, "host")
    teacher.sees("Members (1)")
    reminder = teacher.text("Only this browser can manage the group.")
    expect(reminder).to_have_count(0)
    group.as_host("/token", method="DELETE")
    teacher.page.reload()
    expect(reminder).to_be_visible()
    teacher.inspect("recovery-reminder")
    teacher.press("Recovery code")
    code = teacher.page.locator(".recovery .personal-code").inner_text()
    teacher.press("Close")
    expect(reminder).to_have_count(0)

    at_home = arrive().open()
    slip = code[:-1] + ("B" if code[-1] != "B" else "C")
    at_home.type_code(slip)
    at_home.sees("This code is wrong")
    expect(at_home.control("Code", "textbox")).to_have_value(slip)
    at_home.type_code(code)
    at_home.sees("Members (1)")
