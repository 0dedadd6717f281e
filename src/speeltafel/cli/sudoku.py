"""The `speeltafel sudoku` commands."""

import json
import sys
from typing import Annotated

import typer

from speeltafel import sudoku
from speeltafel.cli.console import WRONG, Language, Seed, complain, fail, read_bytes
from speeltafel.cli.puzzle_stream import answer_each, solve_all, working
from speeltafel.cli.waiting import announce_compiling, progress_bar
from speeltafel.compiled import announcing
from speeltafel.core.errors import Refusal
from speeltafel.sudoku import grid
from speeltafel.sudoku.making.cards import DECK_SIZE
from speeltafel.sudoku.scanning.limits import MOST_BYTES
from speeltafel.sudoku.techniques import TechniqueName
from speeltafel.sudoku.wording import Phrasebook

app = typer.Typer(help="Solve, grade, explain, make and scan sudokus.", no_args_is_help=True)

File = Annotated[
    str, typer.Argument(metavar="FILE", help="Puzzles in any usual format; - is standard input.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print a line of JSON for each result.")]


Size = Annotated[grid.Size, typer.Option(help="The cells in a row: 4 or 6 for small cards.")]
Technique = Annotated[
    TechniqueName | None,
    typer.Option(metavar="NAME", help="Instead of a level: the hardest step, such as x-wing."),
]


@app.command()
def solve(file: File) -> None:
    """Solve puzzles. Prints a line for each: its solution, "no solution" or "several solutions"."""
    solve_all(file)


@app.command()
def grade(file: File, as_json: AsJson = False) -> None:
    """Grade puzzles. Prints each one's level (1 to 5), effort (about seconds) and hardest technique."""

    def answer(layout: str) -> str:
        result = sudoku.grade(layout)
        if as_json:
            return json.dumps({"puzzle": layout, **result._asdict()})
        return f"{layout}  level {result.level}  effort {result.effort:6.1f}  {result.hardest or 'solved'}"

    def refusal(layout: str, why: str) -> str:
        if as_json:
            return json.dumps({"puzzle": layout, **dict.fromkeys(sudoku.Grade._fields), "error": why})
        return f"{layout}  {why}"

    answer_each(file, answer, refusal)


@app.command()
def explain(
    file: File,
    as_json: AsJson = False,
    language: Language = "en",
    colours: Annotated[bool, typer.Option("--colours", help="Name the pieces by colour.")] = False,
) -> None:
    """Solve puzzles step by step, as a person would. It never guesses."""
    stuck = Phrasebook(language, colours).say("stuck")

    def answer(layout: str) -> str:
        solved, steps = sudoku.explain(layout)
        if as_json:
            told = [
                {
                    "technique": step.technique,
                    "text": step.text(language, colours),
                    "place": [str(piece) for piece in step.place],
                    "remove": [str(piece) for piece in step.remove],
                    "cells": [step.shape.names[cell] for cell in step.cells],
                }
                for step in steps
            ]
            return json.dumps({"solved": solved, "steps": told} | ({} if solved else {"note": stuck}))
        lines = [
            f"{number:3}. {step.technique}: {step.text(language, colours)}"
            for number, step in enumerate(steps, 1)
        ]
        return "\n".join([layout, *lines, sudoku.solve(layout) if solved else stuck, ""])

    def refusal(layout: str, why: str) -> str:
        return json.dumps({"solved": False, "steps": [], "error": why}) if as_json else f"{layout}\n{why}\n"

    answer_each(file, answer, refusal)


@app.command()
def scan(
    photos: Annotated[
        list[str], typer.Argument(metavar="PHOTO...", help="Photos or screenshots; - is standard input.")
    ],
    as_json: AsJson = False,
) -> None:
    """Read the printed puzzle in each photo. Prints a line for each, and warns of squares to check."""
    all_read = True
    # Lines that scroll past on the terminal show progress themselves.
    with (
        announcing(announce_compiling),
        progress_bar("Photos", len(photos) > 1 and not sys.stdout.isatty()) as show,
    ):
        for number, photo in enumerate(photos, 1):
            try:
                found = sudoku.scan(read_bytes(photo, MOST_BYTES + 1) if photo == "-" else photo)
            except ValueError as error:
                all_read = False
                print(
                    json.dumps({"file": photo, "error": str(error)}) if as_json else "no puzzle", flush=True
                )
                if not as_json:
                    complain(f"{photo}: {error}")
            else:
                print(json.dumps({"file": photo, **found._asdict()}) if as_json else found.layout, flush=True)
                if found.unsure and not as_json:
                    complain(f"{photo}: check {', '.join(found.unsure)}")
            show(number / len(photos), f"{number} of {len(photos)} photos")
    if not all_read:
        raise typer.Exit(WRONG)


@app.command()
def generate(
    level: Annotated[
        int | None,
        typer.Option(min=1, max=5, help="1 to 4 as on the cards; 5 is beyond the box.", show_default="2"),
    ] = None,
    technique: Technique = None,
    count: Annotated[int, typer.Option(min=0, help="How many puzzles.")] = 1,
    size: Size = 9,
    seed: Seed = None,
) -> None:
    """Print new puzzles, a line each."""
    if level and technique:
        fail("choose --level or --technique, not both")
    with working(count) as advance:
        try:
            layouts = sudoku.generate(
                None if technique else level or 2, count, seed, technique=technique, size=size
            )
        except Refusal as refusal:
            fail(str(refusal))
        for number, layout in enumerate(layouts, 1):
            print(layout, flush=True)
            advance(number, number)


@app.command()
def card(
    number: Annotated[int | None, typer.Argument(min=1, max=DECK_SIZE, help="A card of the deck.")] = None,
    fresh: Annotated[bool, typer.Option("--fresh", help="Make a new card.")] = False,
    size: Size = 9,
    seed: Seed = None,
    as_json: AsJson = False,
) -> None:
    """Print a card. That is one solution, with a layout for each of the four levels."""
    if fresh == (number is not None):
        fail(f"give either a card's number, 1 to {DECK_SIZE}, or --fresh")
    if number is None:
        with working(None):
            chosen = sudoku.fresh_card(seed, size=size)
    elif size != 9:
        fail("--size goes with --fresh; the numbered cards are 9×9")
    elif seed is None:
        chosen = sudoku.card(number)
    else:
        fail("--seed goes with --fresh; a numbered card is always the same")
    if as_json:
        print(json.dumps(chosen._asdict()))
        return
    for level, layout in enumerate(chosen.layouts, 1):
        print(f"level {level}   {layout}")
    print(f"solution  {chosen.solution}")
