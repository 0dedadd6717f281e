"""What a newcomer fetches: the home page or a lobby, and nothing of the screens that follow."""

from playwright.sync_api import expect

from speeltafel.web.site import STATIC

LIMIT = 120_000

_CHANGED_BY = """async (href) => {
  const elements = [...document.querySelectorAll("body, body *")];
  const look = (element) => [null, "::before", "::after"].map((part) => {
    const style = getComputedStyle(element, part);
    return [...style].filter((name) => !name.startsWith("--")).map((name) => style.getPropertyValue(name));
  }).join();
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  await new Promise((onload) => document.head.append(Object.assign(link, { onload })));
  const styled = elements.map(look);
  link.remove();
  return elements.filter((element, index) => look(element) !== styled[index]).map((one) => one.cloneNode().outerHTML);
}"""


def lacking_styles(person):
    """The elements that would look different once the later screens' sheet has come."""
    expect(person.page.locator(".loading, .tap-shield, link[href*=screens]")).to_have_count(0)
    (sheet,) = STATIC.glob("assets/screens-*.css")
    return person.page.evaluate(_CHANGED_BY, f"assets/{sheet.name}")


def test_the_home_page_is_light_and_whole(arrive):
    anna = arrive(is_new=True)
    sizes = anna.downloads()
    print(f"home page: {sum(sizes.values())} bytes")
    assert any(url.endswith(".woff2") for url in sizes)
    assert sum(sizes.values()) < LIMIT
    assert lacking_styles(anna) == []
    for dialog in ("I have a code", "Settings"):
        anna.open().press(dialog)
        assert lacking_styles(anna) == []


def test_a_guest_gets_a_light_lobby_and_then_the_game_while_they_wait(arrive, set_table):
    table, oma = set_table("color", start=False), arrive("Oma", is_new=True)
    sizes = oma.downloads(f"j/{table.view(0)['code']}")
    print(f"lobby: {sum(sizes.values())} bytes")
    assert any(url.endswith(".woff2") for url in sizes)
    assert oma.page.locator(".pictures svg").count() > 10
    assert oma.page.locator(".qr").count() == 1
    assert sum(sizes.values()) < LIMIT
    assert lacking_styles(oma) == []
    oma.press("Menu")
    assert lacking_styles(oma) == []
    oma.press("Close")

    oma.type("Your name", "Oma")
    with oma.page.expect_request_finished(lambda request: "/assets/Play-" in request.url):
        oma.press("Sit down")


def test_a_screen_whose_styles_got_lost_is_not_shown_bare(arrive):
    anna = arrive()
    anna.page.route("**/assets/screens-*.css", lambda route: route.abort(), times=1)
    anna.open("daily").press("Try again")
    expect(anna.page.locator(".cells")).to_have_css("display", "grid")
