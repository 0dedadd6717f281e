"""Sudoku Color: a race on boards of your own, and a final with a handicap."""
