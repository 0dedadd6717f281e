"""Someone with a browser, who finds things by what they are called and touches or types them."""

import json
import os
import re
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.inspection import faults_on

PHONE = (360, 740)
SIDEWAYS = (740, 360)
DESKTOP = (1280, 800)

_DUTCH = {
    "Your name": "Je naam",
    "Play against a bot": "Speel tegen een bot",
    "Play with others": "Speel met anderen",
    "Play alone": "Speel alleen",
    "I have a code": "Ik heb een code",
    "More": "Meer",
    "That is me": "Dat ben ik",
    "Join": "Doe mee",
    "Sit down": "Ga zitten",
    "Start the game": "Start het spel",
    "That is how we play": "Zo spelen we",
    "Add a player": "Speler erbij",
    "Someone new": "Nieuwe speler",
    "Name": "Naam",
    "Add": "Zet erbij",
    "Easy": "Makkelijk",
    "I am ready": "Ik ben er klaar voor",
    "Give up": "Opgeven",
    "End turn": "Klaar",
    "Skip turn": "Overslaan",
    "Double SUKU!": "Dubbel SUKU!",
    "Triple SUKU!": "Tripel SUKU!",
    "Your pieces": "Jouw stenen",
    "Next": "Volgende",
    "Look back": "Terugkijken",
}

expect.set_options(timeout=30_000)


class Person:
    def __init__(
        self,
        browser,
        address,
        name,
        size=PHONE,
        language="en",
        keyboard=False,
        pace=0,
        is_new=False,
        **context,
    ):
        self.name, self.address, self.language, self.keyboard = name, address, language, keyboard
        self.troubles = []
        settings = {
            "viewport": {"width": size[0], "height": size[1]},
            "has_touch": not keyboard,
            "locale": language,
            "reduced_motion": "reduce",
        }
        self.page = browser.new_context(**{**settings, **context}).new_page()
        self.page.set_default_timeout(30_000)
        self.page.on("pageerror", lambda error: self.troubles.append(error.stack))
        self.page.on("console", self._note_console)
        self.page.on("request", self._note_request)
        self.page.add_init_script(_PACE % pace)
        if not is_new:
            self.page.add_init_script(_KNOWS_THE_GAMES)

    def _note_console(self, message):
        # A refused or cut-off request is logged as an error too, and tests ask for those.
        if message.type == "error" and not re.match(
            "Failed to load resource|WebSocket connection", message.text
        ):
            self.troubles.append(message.text)

    def _note_request(self, request):
        target = urlsplit(request.url)
        if target.scheme not in ("blob", "data") and target.netloc != urlsplit(self.address).netloc:
            self.troubles.append(f"a request to {request.url}")

    def words(self, english):
        return _DUTCH.get(english, english) if self.language == "nl" else english

    def open(self, path=""):
        self.page.goto(path if "://" in path else self.address + path)
        return self

    def downloads(self, path=""):
        """Opens a page, and gives the size as sent of all that it fetches, now and later."""
        sizes = {}
        self.page.on("requestfinished", lambda one: sizes.update({one.url: one.sizes()["responseBodySize"]}))
        self.page.goto(self.address + path, wait_until="networkidle")
        return sizes

    @property
    def front(self):
        """The dialog on top, else the page."""
        return self.page.locator("body:not(:has(dialog[open])), dialog[open]").last

    def control(self, name, role="button"):
        name = self.words(name) if isinstance(name, str) else name
        return self.front.get_by_role(role, name=name, exact=isinstance(name, str) or None)

    def use(self, control, key="Enter"):
        """Taps it, or goes there with Tab and presses it."""
        if not self.keyboard:
            control.tap()
            return
        self.tab_to(control)
        self.page.keyboard.press(key)

    def tab_to(self, control):
        expect(control).to_be_enabled()
        target = control.element_handle()
        for _ in range(80):
            distance = target.evaluate("e => e.compareDocumentPosition(document.activeElement)")
            if distance == 0:
                return
            focus_is_later = distance & 4
            self.page.keyboard.press("Shift+Tab" if focus_is_later else "Tab")
        raise AssertionError(f"Tab never reaches {control}")

    def press(self, name, role="button"):
        self.use(self.control(name, role))

    def tap_twice(self, control, until):
        """The second tap comes as soon as `until` can be seen, and counts as quick however slow the machine is."""
        expect(control).to_be_enabled()
        expect(self.page.locator(".tap-shield")).to_have_count(0)
        control.scroll_into_view_if_needed()
        box = control.bounding_box()
        spot = box["x"] + box["width"] * 0.7, box["y"] + box["height"] / 2
        browser = self.page.context.new_cdp_session(self.page)
        browser.send("Animation.setPlaybackRate", {"playbackRate": 0})
        self.page.touchscreen.tap(*spot)
        expect(until).to_be_attached()
        self.page.touchscreen.tap(spot[0] + 3, spot[1] - 3)
        lasts = self.page.locator(".tap-shield").evaluate(
            "e => e.getAnimations()[0].effect.getTiming().delay"
        )
        assert lasts >= 300
        browser.send("Animation.setPlaybackRate", {"playbackRate": 1})

    def stroke(self, *moments):
        """Moves fingers over the screen; each moment is a list of their (x, y)."""
        touch = self.page.context.new_cdp_session(self.page)
        for index, fingers in enumerate([*moments, []]):
            kind = "touchStart" if index == 0 else "touchMove" if fingers else "touchEnd"
            points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(fingers)]
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def drag(self, source, target):
        boxes = source.bounding_box(), target.bounding_box()
        (x, y), (to_x, to_y) = [(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) for box in boxes]
        self.stroke(*[[(x + (to_x - x) * step / 4, y + (to_y - y) * step / 4)] for step in range(5)])

    def choose(self, name):
        self.control(name, "radio").check()

    def type(self, label, text):
        field = self.control(label, "textbox")
        if self.keyboard:
            self.tab_to(field)
            self.page.keyboard.type(text)
        else:
            field.fill(text)

    def select(self, label, option):
        self.control(label, "combobox").select_option(label=option)

    def upload(self, label, name, content, kind="text/plain"):
        self.front.get_by_label(label).set_input_files({"name": name, "mimeType": kind, "buffer": content})

    def open_backup(self, content):
        self.open("transfer").upload("Open such a file", "speeltafel.json", content)
        self.sees("Added")
        return self

    def download(self, name):
        with self.page.expect_download() as started:
            self.press(name)
        return Path(started.value.path()).read_bytes()

    def text(self, words):
        """Where `words` can be seen. A name in a sentence stands between invisible direction marks."""
        pattern = "[\u2068\u2069]*".join(re.escape(letter) for letter in words)
        seen = self.page.locator(":not(.unseen, .unseen *):visible")
        return self.page.get_by_text(re.compile(pattern)).and_(seen)

    def sees(self, words):
        expect(self.text(words).first).to_be_visible()

    def hears(self, pattern):
        expect(self.page.get_by_role("log")).to_contain_text(re.compile(pattern))

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})

    def inspect(self, screen):
        """Checks accessibility, sizes and overflow, light and dark. With SCREENSHOTS=folder it also saves them."""
        expect(self.page.locator(".loading")).to_have_count(0)
        for scheme in ("dark", "light"):
            self.page.emulate_media(color_scheme=scheme)
            expect(self.page.locator("html")).to_have_attribute("data-theme", scheme)
            if folder := os.environ.get("SCREENSHOTS"):
                self.page.screenshot(path=Path(folder, f"{screen}-{scheme}.png"), full_page=True)
            faults = faults_on(self.page, only_contrast=scheme == "dark")
            assert not faults, f"{screen}, {scheme}:\n" + "\n".join(faults)

    def sit_at(self, table, seat=0):
        """Opens the link to a seat of a table that was set over HTTP."""
        host = f"&host={table.host}" if seat == 0 else ""
        self.open(f"t/{table.id}#seat={table.tokens[seat]}{host}")
        expect(self.page.locator(".play, .lobby, .result")).to_be_visible()
        return self

    def share_device(self, table):
        """Holds every seat of such a table."""
        for seat in reversed(range(len(table.tokens))):
            self.sit_at(table, seat).open("rules/trio")
        return self.open(f"t/{table.id}")

    def introduce(self):
        """Gives the device their name, and ends on the home page."""
        self.open().press("More", "link")
        self.use(self.page.locator("a[href$=people]"))
        self.type("Your name", self.name)
        self.press("That is me")
        return self

    def become(self, name):
        self.open().use(self.page.locator(".switcher button", has_text=name))
        return self

    def type_code(self, code):
        self.open().press("I have a code")
        self.type("Code", code)
        self.press("Join")
        return self

    def has_set(self, setting, value):
        """From the next page on, as if they had chosen it."""
        self.page.add_init_script(f"({STORE})('settings', {json.dumps({'id': setting, 'value': value})})")
        return self

    def start(self, game, how):
        """From the home page to a table."""
        self.introduce().press(re.compile(game))
        self.press(how)
        self.page.wait_for_url("**/t/*")
        return self

    def join(self, host):
        """Types the code that is on the host's screen, and sits down."""
        self.type_code(host.page.locator(".table-code").inner_text().lower())
        self.type("Your name", self.name)
        self.press("Sit down")
        expect(host.page.locator(".players")).to_contain_text(self.name)
        expect(self.page.locator(".players .button").first).to_be_visible()
        return self

    @contextmanager
    def options(self):
        """In the lobby, with the options open."""
        self.use(self.page.locator(".options-line"))
        yield
        self.press("That is how we play")

    def add_someone(self, name, picture=None):
        """In the lobby, seats someone who is new to this device."""
        self.press("Add a player")
        self.press("Someone new")
        self.type("Name", name)
        if picture:
            self.choose(picture)
        self.press("Add")
        expect(self.page.get_by_role("dialog")).to_have_count(0)

    def from_menu(self, entry, role="button"):
        self.press("Menu")
        self.press(entry, role)

    @property
    def table_id(self):
        return re.search("/t/([^/#]+)", self.page.url)[1]


# The pages always open tables at a person's pace; tests cannot wait for that.
_PACE = """{
  const send = fetch;
  fetch = (url, init) => send(url, url.endsWith("/api/v1/tables")
    ? { ...init, body: JSON.stringify({ ...JSON.parse(init.body), pace: %s }) } : init);
}"""

STORE = """(kind, item) => {
  const key = `speeltafel:own:${JSON.parse(localStorage["speeltafel:person"] ?? '"first"')}:${kind}:${item.id}`;
  localStorage[key] = JSON.stringify({ item: { at: 1.7e12, ...item } });
  dispatchEvent(new StorageEvent("storage", { key }));
}"""
"""Puts an item in the store of the person in use, as another tab would."""

_KNOWS_THE_GAMES = f"""try {{
  for (const game of ["color", "sandokan", "trio"]) ({STORE})("settings", {{ id: `learnt:${{game}}`, value: true }});
}} catch {{}}"""
