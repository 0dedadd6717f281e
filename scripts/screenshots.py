"""Remakes the pictures in docs/images from the built client: `make screenshots`."""

import tempfile
from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from random import Random

from PIL import Image
from playwright.sync_api import Browser, expect

from speeltafel import Match, make_bot, sudoku
from speeltafel.sudoku.grid import CELL_NAMES, UNITS
from tests.browser import same_deal
from tests.browser.chromium import chromium, on_home_network
from tests.browser.person import Person
from tests.browser.sudoku_play import gaps, lay, piece
from tests.browser.tables import Table, pictured
from tests.browser.trio_play import fitting_cards
from tests.servers import Server

IMAGES = Path(__file__).parents[1] / "docs/images"
FRAME_MS = 100
NAMES = pictured(["Anna", "Opa"])
CLASS = "Adam Bo Daan Eva Finn Guus Hana Isa Jip Kai Lot Mila Noor Olaf Puck Ravi Saar Teun Vic Yara".split()  # noqa: SIM905


def color(server: Server, anna: Person) -> Table:
    table = Table(server, "color", NAMES, card=7, hints=True)
    card = sudoku.card(7)
    empty = gaps(card.layouts[1])
    for seat, cells in enumerate([empty[::3], empty[:19]]):
        for cell in cells:
            table.move(seat, f"place {card.solution[cell]} {CELL_NAMES[cell]}")
    anna.has_set("face", "colours")
    anna.sit_at(table)
    anna.sees("First round")
    anna.page.locator(".tray-piece:not(.spent)").first.tap()
    return table


def sandokan(server: Server, anna: Person) -> Table:
    """Plays on until Anna can fill a unit, and shows her call."""
    table = Table(server, "sandokan", NAMES, card=1, first=0)
    solution = sudoku.card(1).solution
    while True:
        state = table.view()["state"]
        seat, board = state["turn"], state["board"]
        playable = [cell for cell in gaps(board) if solution[cell] in state["hands"][seat]]
        lone = [cell for unit in UNITS for cell in unit if [c for c in unit if board[c] == "."] == [cell]]
        if seat == 0 and (scoring := set(lone) & set(playable)):
            break
        table.move(seat, f"place {solution[playable[0]]} {CELL_NAMES[playable[0]]}")
        table.move(seat, "call 1" if playable[0] in lone else "done")
        if playable[0] in lone:
            table.move(seat, "done")
    anna.sit_at(table)
    expect(piece(anna, 1)).to_be_visible()
    lay(anna, solution[min(scoring)], min(scoring))
    expect(anna.control("SUKU!")).to_be_enabled()
    return table


def trio(server: Server, anna: Person) -> Table:
    table = Table(server, "trio", NAMES)
    for turn in range(8):
        lays = table.view(turn % 2)["state"]["lays"]
        table.move(turn % 2, max(lays, key=lambda lay: sum(lay["corners"]))["move"] if lays else "draw")
    anna.sit_at(table)
    fitting_cards(anna).first.tap()
    return table


SCENES: list[Callable[[Server, Person], Table]] = [color, sandokan, trio]


def classroom(server: Server, browser: Browser) -> None:
    """A race as an animation. Each frame is taken with the page's motion stopped, so any machine gives the same."""
    table, card = Table(server, "color", pictured(CLASS), card=7, rounds=1), sudoku.card(7)
    empty, chance = gaps(card.layouts[1]), Random(1)
    television = Person(browser, on_home_network(server), "", (960, 540), reduced_motion="no-preference")
    page = television.open(f"t/{table.id}/screen").page
    expect(page.locator("[data-racer]")).to_have_count(len(CLASS))
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    laid, frames = [0] * len(CLASS), []
    while max(laid) < len(empty):
        for seat, before in enumerate(laid):
            laid[seat] = min(len(empty), before + chance.randint(*((1, 11) if seat < 4 else (1, 4))))
            for cell in empty[before : laid[seat]]:
                table.move(seat, f"place {card.solution[cell]} {CELL_NAMES[cell]}")
        expect(page.locator("progress")).to_have_js_property("value", table.view()["state"]["all_progress"])
        for _ in range(8):
            page.evaluate(f"for (const motion of document.getAnimations()) motion.currentTime += {FRAME_MS}")
            frames.append(Image.open(BytesIO(page.screenshot())))
    durations = [*[FRAME_MS] * (len(frames) - 1), 2000]
    frames[0].save(
        IMAGES / "class.webp", save_all=True, append_images=frames[1:], duration=durations, quality=60
    )


def notebook() -> None:
    match, bot = Match.new("trio", ["Anna", "Bram"], seed=7), make_bot("trio", 7, seed=1)
    for _ in range(10):
        match.play(match.to_move[0], bot.choose(match.view(match.to_move[0])))
    (IMAGES / "match.svg").write_text(match.svg(0), "utf-8")


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder, "tables.db"), command=same_deal.COMMAND) as server,
        chromium() as browser,
    ):
        for scene in SCENES:
            anna = Person(browser, on_home_network(server), "Anna", device_scale_factor=2)
            scene(server, anna).view(1)  # so that Opa counts as being there
            expect(anna.page.locator(".avatar.away")).to_have_count(0)
            path = IMAGES / f"{scene.__name__}.png"
            anna.page.screenshot(path=path)
            print(path)
        classroom(server, browser)
    notebook()


if __name__ == "__main__":
    main()
