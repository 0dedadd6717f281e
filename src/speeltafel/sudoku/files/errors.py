"""The one error of the file reader."""


class PuzzleFileError(ValueError):
    """Something in a puzzle file is ambiguous, cut short or not a puzzle."""

    def __init__(self, line: int, reason: str) -> None:
        super().__init__(line, reason)
        self.line = line
        self.reason = reason

    def __str__(self) -> str:
        return f"line {self.line}: {self.reason}"
