"""Puzzles are read from photos that these tests take of our own PDFs."""

import json
import struct
import zlib

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageOps
from typer.testing import CliRunner

from speeltafel import sudoku
from speeltafel.cli import app
from speeltafel.sudoku.grid import NINE
from speeltafel.sudoku.scanning.settling import settle
from tests.sudoku import camera
from tests.sudoku.camera import on_paper, photographed, saved

CARD = sudoku.card(7)
LAYOUT = CARD.layouts[2]
GAPS = [cell for cell, digit in enumerate(LAYOUT) if digit == "."]


def read(picture, kind="JPEG", **settings):
    return sudoku.scan(saved(picture, kind, **settings))


@pytest.mark.parametrize("degrees", [0, 40, 100, 185, 260])
def test_a_bent_and_shaded_page_is_read_at_any_turn(degrees):
    found = read(photographed(on_paper(LAYOUT).picture, seed=degrees, degrees=degrees))
    assert found.layout == LAYOUT
    assert len(found.unsure) <= 2


@pytest.mark.parametrize("view", [{"lean": 0.45}, {"room": 2.5}], ids=["from the side", "from afar"])
def test_the_grid_need_not_fill_the_frame_or_face_the_camera(view):
    assert read(photographed(on_paper(LAYOUT).picture, seed=1, **view)).layout == LAYOUT


@pytest.mark.parametrize("size", [4, 6])
@pytest.mark.parametrize("degrees", [5, 95])
def test_small_cards_are_read(size, degrees):
    layout = next(sudoku.generate(3, seed=degrees, size=size))
    assert read(photographed(on_paper(layout).picture, seed=size, degrees=degrees)).layout == layout


@pytest.mark.parametrize("is_dark", [False, True])
def test_a_screenshot_is_read_without_a_doubt(is_dark):
    picture = on_paper(LAYOUT).picture
    assert read(ImageOps.invert(picture) if is_dark else picture, "PNG") == (LAYOUT, [])


def test_the_puzzle_is_taken_and_not_the_solution_against_it():
    puzzle, solution = on_paper(LAYOUT), on_paper(sudoku.card(8).solution)
    page = Image.new("RGB", (puzzle.picture.width, puzzle.picture.height * 3 // 2), "white")
    page.paste(puzzle.picture)
    left, _, _, bottom = puzzle.box
    page.paste(solution.picture.crop(solution.box).resize((290, 290), Image.LANCZOS), (left, bottom))
    assert read(photographed(page, seed=2)).layout == LAYOUT


def test_a_larger_crossword_beside_the_puzzle_is_passed_over():
    paper, dice = on_paper(LAYOUT), np.random.default_rng(0)
    page = Image.new("RGB", (1300, 700), "white")
    page.paste(paper.picture)
    for left in range(590, 1250, 55):
        for top in range(15, 675, 55):
            fill = "black" if dice.random() < 0.15 else None
            ImageDraw.Draw(page).rectangle((left, top, left + 56, top + 56), fill, "black", 2)
    assert read(photographed(page, seed=4)).layout == LAYOUT


@pytest.mark.parametrize("radius", [0.4, 1])
def test_a_given_that_is_lost_in_a_glare_is_unsure_though_the_rest_has_one_solution(radius):
    easy = CARD.layouts[0]
    cell = next(
        cell
        for cell in range(30, 81)
        if easy[cell] != "." and sudoku.count_solutions(f"{easy[:cell]}.{easy[cell + 1 :]}") == 1
    )
    paper = on_paper(easy)
    photo = camera.shaded(paper.picture, np.random.default_rng(0))
    found = read(camera.glaring(photo, paper.middle(cell), radius * paper.cell, strength=1.6))
    misread = {NINE.names[other] for other in NINE.cells if found.layout[other] != easy[other]}
    assert NINE.names[cell] in misread
    assert misread <= set(found.unsure)
    assert len(found.unsure) < 30


@pytest.mark.parametrize("ink", ["#2038b0", "#444444"], ids=["pen", "pencil"])
def test_what_someone_wrote_in_the_grid_is_left_out(ink):
    paper, dice = on_paper(LAYOUT), np.random.default_rng(3)
    picture = paper.picture.copy()
    strokes = {
        "1": [(-5, -2), (4, -10), (0, 11)],
        "4": [(-1, -11), (-8, 3), (8, 2), (4, 2), (5, -4), (2, 12)],
        "7": [(-7, -9), (7, -10), (-2, 11), (2, 1), (-5, 1), (8, 0)],
    }
    for cell in (cell for cell in GAPS if CARD.solution[cell] in strokes):
        line = np.array(strokes[CARD.solution[cell]], float)
        line = (line + dice.normal(0, 0.7, line.shape)) * paper.cell / 32 + paper.middle(cell)
        ImageDraw.Draw(picture).line(line.ravel().tolist(), ink, 3, joint="curve")
    assert read(photographed(picture, seed=3)).layout == LAYOUT


def chances_of(layout):
    return np.eye(10)[[int(digit) for digit in layout.replace(".", "0")]] + 1e-9


def test_the_solver_mends_a_digit_that_cannot_be_and_says_so():
    cell = next(cell for cell in NINE.cells if LAYOUT[cell] != ".")
    clashing = next(int(LAYOUT[peer]) for peer in NINE.peers[cell] if LAYOUT[peer] != ".")
    chances = chances_of(LAYOUT)
    chances[cell, [clashing, int(LAYOUT[cell])]] = 0.995, 0.005
    layout, unsure, is_proper = settle(chances, np.zeros(81, bool))
    assert (layout, np.flatnonzero(unsure).tolist(), is_proper) == (LAYOUT, [cell], True)


@pytest.mark.parametrize(("layout", "doubted"), [("55" + "." * 79, 81), ("5" + "." * 80, 80)])
def test_a_clear_reading_that_does_not_come_out_is_doubted_wherever_the_fault_may_be(layout, doubted):
    found = settle(chances_of(layout), np.zeros(81, bool))
    assert (found.layout, found.unsure.sum(), found.is_proper) == (layout, doubted, False)


@pytest.mark.parametrize(
    ("kind", "mode"),
    [
        ("PNG", "P"),
        ("PNG", "I;16"),
        ("PNG", "RGBA"),
        ("JPEG", "CMYK"),
        ("WEBP", "RGB"),
        ("TIFF", "L"),
        ("PPM", "RGB"),
    ],
)
def test_each_kind_of_file_gives_the_same(kind, mode):
    picture = on_paper(LAYOUT).picture
    if mode == "I;16":
        picture = Image.fromarray(np.asarray(picture.convert("L"), np.uint16) * 257)
    elif mode == "RGBA":
        ink, picture = ImageOps.invert(picture.convert("L")), Image.new("RGBA", picture.size, "black")
        picture.putalpha(ink)
    assert read(picture.convert(mode), kind).layout == LAYOUT


def test_a_photo_of_48_megapixels_is_turned_as_its_camera_says():
    tags = Image.Exif()
    tags[0x0112] = 2  # mirrored, which no turning of the grid would undo
    photo = ImageOps.mirror(on_paper(LAYOUT).picture.convert("L")).resize((8000, 6000), Image.NEAREST)
    assert read(photo, exif=tags).layout == LAYOUT


def png_that_claims(width, height):
    file = saved(Image.new("L", (1, 1)), "PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + file[24:29]
    return file[:12] + header + struct.pack(">I", zlib.crc32(header)) + file[33:]


@pytest.mark.parametrize(
    ("photo", "cause"),
    [
        (lambda: saved(Image.new("RGB", (640, 480), "white")), "No sudoku grid"),
        (lambda: saved(Image.new("RGB", (1, 900))), "No sudoku grid"),
        (
            lambda: saved(Image.fromarray(np.random.default_rng(0).integers(0, 256, (300, 400), np.uint8))),
            "No sudoku",
        ),
        (lambda: saved(on_paper(CARD.solution).picture), "no printed digits with empty squares"),
        (lambda: saved(on_paper(LAYOUT, "colours").picture), "No sudoku grid|no printed digits"),
        (lambda: saved(on_paper(LAYOUT).picture)[:5000], "damaged"),
        (lambda: b"\x89PNG\r\n\x1a\n nothing", "damaged"),
        (lambda: b"\0\0\0\x18ftypheic" + bytes(99), "is HEIC. Use a picture in JPEG"),
        (lambda: LAYOUT.encode(), "unknown format"),
        (lambda: saved(on_paper(LAYOUT).picture.crop((0, 0, 640, 404))), "No sudoku grid|no printed digits"),
        (lambda: b"", "is empty"),
        (lambda: png_that_claims(10_000, 9000), "at most 80 megapixels"),
        (lambda: png_that_claims(50_000, 50_000), "at most 80 megapixels"),
        (lambda: bytes(100_000_001), "at most 100 MB"),
        (lambda: "no-such-photo.jpg", "cannot be read: No such file"),
        (lambda: 7, "a path or bytes"),
    ],
)
def test_a_refusal_names_its_cause(photo, cause):
    with pytest.raises(ValueError, match=cause):
        sudoku.scan(photo())


def test_the_command_prints_a_line_for_each_photo_and_fails_if_one_gave_no_puzzle(tmp_path):
    good, bad = str(tmp_path / "good.png"), str(tmp_path / "bad.png")
    on_paper(LAYOUT).picture.save(good)
    Image.new("L", (99, 99)).save(bad)
    cause = "No sudoku grid was found in the picture."

    def run(*arguments):
        return CliRunner().invoke(app, ["sudoku", "scan", *arguments], catch_exceptions=False)

    assert (run(good).exit_code, run(good).stdout) == (0, f"{LAYOUT}\n")
    plain, as_json = run(bad, good), run(bad, good, "--json")
    assert (plain.exit_code, plain.stdout) == (1, f"no puzzle\n{LAYOUT}\n")
    assert f"{bad}: {cause}" in plain.stderr
    assert as_json.exit_code == 1
    assert list(map(json.loads, as_json.stdout.splitlines())) == [
        {"file": bad, "error": cause},
        {"file": good, "layout": LAYOUT, "unsure": []},
    ]
