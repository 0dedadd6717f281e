"""Sudoku Sandokan: one board, open hands, and a streak for each unit completed."""
