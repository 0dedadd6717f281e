"""Follows each board of a race through its record, and reads each reason against the board of its moment."""

from tests.claims.checker import grid
from tests.claims.checker.sentences import check_words, piece, square
from tests.claims.checker.wrong_pieces import check_wrong_piece


def boards_before(record, review):
    """Yields each entry's number with every seat's layout and board just before it.

    Which final a seat was dealt is no claim of a reason's, so that is taken from the review's last frame.
    """
    seats = range(len(record["players"]))
    layouts, finals = [record["setup"]["layout"] for _ in seats], review["frames"][-1]["state"]["racers"]
    boards = [grid.read(layout) for layout in layouts]
    if record["options"].get("together"):
        boards = [boards[0]] * len(boards)
    closings = [0 for _ in seats]
    for number, entry in enumerate(record["moves"], 1):
        yield number, layouts, boards
        if "event" in entry:
            continue
        seat, move = entry["seat"], entry["move"]
        if laid := grid.placement(move):
            boards[seat][laid[1]] = laid[0]
        elif move.startswith("clear"):
            boards[seat][grid.cell_named(move[6:])] = 0
        # A seat's first closing move ends its first round, and its second says that it is ready for the final.
        if move in ("resign", "timeout", "ready") or boards[seat] == grid.solution_of(layouts[seat]):
            closings[seat] += 1
            if set(closings) == {2}:
                layouts = [racer["layout"] for racer in finals]
                boards = [grid.read(layout) for layout in layouts]


def check_review(record, review):
    """Yields the name of each fact that holds."""
    moments = review["moments"] + review["best_moves"]
    for number, layouts, boards in boards_before(record, review):
        for moment in (moment for moment in moments if moment["number"] == number):
            board, solution = boards[moment["seat"]], grid.solution_of(layouts[moment["seat"]])
            (reason,) = moment["reasons"]
            check_words(reason["text"], _check(reason, moment, board, solution))
            if moment["kind"] == "unfinished":
                assert moment["cost"] == sum(own != right for own, right in zip(board, solution, strict=True))
            yield reason["fact"]["name"]
    for seat, board in enumerate(boards):
        if board != grid.solution_of(layouts[seat]):
            kinds = {moment["kind"] for moment in moments if moment["seat"] == seat}
            assert kinds & {"stuck", "unfinished"}, "not getting to the end is a moment"


def _check(reason, moment, board, solution):
    """Gives what the sentence must name."""
    fact = reason["fact"]
    if moment["kind"] == "wrong_piece":
        digit, cell = grid.placement(moment["move"])
        assert solution[cell] != digit
        return check_wrong_piece(fact, moment["move"], board, solution)
    digit, cell = step = fact["digit"], fact["cell"]
    named = [piece(digit), *square(cell)]
    if fact["name"] == "wrong_piece_lay":
        assert board[cell] == digit != solution[cell]
        return named
    assert all(own in (0, right) for own, right in zip(board, solution, strict=True))
    assert (board[cell], solution[cell]) == (0, digit)
    singles = grid.singles(grid.candidates(board))
    assert step in singles or not singles
    match fact["name"]:
        case "easiest_step":
            assert grid.placement(moment["better"][0]) == step
            return named
        case "no_step":
            assert not singles
            return named
        case "found":
            assert (grid.placement(moment["move"]), fact["singles"]) == (step, len(singles))
            return named + [len(singles)] * (len(singles) > 1)
    raise AssertionError(f"no check for {fact}")
