"""The `speeltafel sudoku` commands."""

import typer

from speeltafel import sudoku

app = typer.Typer(help="Solve, grade, explain and make sudokus.", no_args_is_help=True)


@app.command()
def card(number: int) -> None:
    """Print a card of the deck."""
    print(*sudoku.card(number).layouts, sep="\n")
