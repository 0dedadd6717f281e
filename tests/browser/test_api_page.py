import re

from playwright.sync_api import expect

from tests.browser.person import DESKTOP


def test_the_api_is_read_and_tried_on_a_page_that_needs_no_other_host(arrive):
    page = arrive(size=DESKTOP).open("docs").page
    call = page.locator(".opblock", has=page.locator('[data-path="/api/v1/tables"]'))
    call.locator(".opblock-summary-control").click()
    call.locator("textarea").fill('{"game": "trio"}')
    call.get_by_role("button", name="Execute").click()
    expect(call.locator(".live-responses-table")).to_contain_text(re.compile("201.*host_token", re.DOTALL))
    expect(page.get_by_role("button", name="Authorize", exact=True)).to_be_visible()
