"""Replays a record of Sandokan by the rule sheet, and reads reasons and table notices against each position."""

from copy import deepcopy
from itertools import permutations

from tests.claims.checker import grid
from tests.claims.checker.grid import SEES, UNITS, gaps, placement, units_with
from tests.claims.checker.sentences import check_words, piece, square, unit
from tests.claims.checker.wrong_pieces import check_wrong_piece


class Game:
    def __init__(self, record):
        setup = record["setup"]
        self.rules = {"judge": "solution", "calls": "manual", "boxing": "free", **record["options"]}
        self.board, self.solution = grid.read(setup["layout"]), grid.solution_of(setup["layout"])
        self.hands = [list(map(int, hand)) for hand in setup["hands"]]
        self.streaks, self.minus = [0] * len(self.hands), [0] * len(self.hands)
        self.seat, self.turns, self.laid, self.due, self.late = setup["first"], 0, [], None, False

    def fits(self, digit, cell):
        if self.rules["judge"] == "clash":
            return not self.board[cell] and digit not in {self.board[other] for other in SEES[cell]}
        return not self.board[cell] and self.solution[cell] == digit

    def is_right(self, digit, cell):
        return self.fits(digit, cell) and all(cell in SEES[first] for first in self.laid)

    def right_pieces(self):
        held = set(self.hands[self.seat]) if len(self.laid) < 2 and not self.late else ()
        return [(digit, cell) for digit in held for cell in grid.CELLS if self.is_right(digit, cell)]

    def completed_by(self, move):
        if not (laid := placement(move)) or not self.is_right(*laid):
            return []
        return [number for number in units_with(laid[1]) if gaps(self.board, number) == [laid[1]]]

    def can_fill(self, seat, number):
        """Whether one turn of this seat could complete the unit."""
        empty = gaps(self.board, number)
        ways = permutations(set(self.hands[seat]), len(empty)) if len(empty) in (1, 2) else ()
        return any(all(map(self.fits, digits, empty)) for digits in ways)

    def score(self, seat):
        return self.streaks[seat] - self.minus[seat]

    def unasked(self):
        """The same position with streaks awarded unasked, as in a line of play."""
        game = deepcopy(self)
        game.rules["calls"], game.due = "auto", None
        return game

    def after(self, move):
        game = deepcopy(self)
        game._play(move)
        return game

    def _play(self, move):
        hand, due, completed = self.hands[self.seat], self.due, self.completed_by(move)
        self.due = None
        if laid := placement(move):
            hand.remove(laid[0])
            if not self.is_right(*laid):
                self.minus[self.seat] += 1
                return self._end_turn()
            self.board[laid[1]] = laid[0]
            self.laid.append(laid[1])
            if self.rules["calls"] == "manual" and self.seat not in self.rules.get("helped", ()):
                self.due = completed
                return None
            self.streaks[self.seat] += len(completed)
        elif move.startswith("call"):
            self.streaks[self.seat] += int(move[-1]) if int(move[-1]) <= len(due) else 0
        elif move == "timeout" and not self.laid and not self.late:
            self.late = True
            return None
        else:
            if not self.laid:
                hand.remove(min(hand) if move == "timeout" else int(move[-1]))
                self.minus[self.seat] += self.rules["boxing"] == "minus"
            return self._end_turn()
        return self._end_turn() if len(self.laid) == 2 or not hand else None

    def _end_turn(self):
        clockwise = [(self.seat + step) % len(self.hands) for step in range(1, len(self.hands) + 1)]
        self.seat = next((seat for seat in clockwise if self.hands[seat]), None)
        self.turns, self.laid, self.late = self.turns + 1, [], False


def positions(record):
    games = [Game(record)]
    for entry in record["moves"]:
        assert "event" in entry or entry["seat"] == games[-1].seat
        games.append(games[-1] if "event" in entry else games[-1].after(entry["move"]))
    return games


def check_review(record, review):
    """Yields the name of each fact that holds."""
    games = positions(record)
    for moment in review["moments"] + review["best_moves"]:
        game = games[moment["number"] - 1]
        assert (moment["seat"], moment["move"]) == (game.seat, record["moves"][moment["number"] - 1]["move"])
        for reason in moment["reasons"]:
            for good in reason["moves"]:
                check_words(reason["text"], _check(reason, game, moment["move"], good, review["players"]))
            yield reason["fact"]["name"]
    for seat, minus in enumerate(games[-1].minus):
        told = [
            moment
            for moment in review["moments"]
            if (moment["seat"], moment["kind"]) == (seat, "minus_point")
        ]
        assert len(told) == minus, "each minus point is a moment"


def _check(reason, game, played, good, names):
    """Gives what the sentence must name."""
    fact, seat = reason["fact"], game.seat
    units = [unit(number) for number in fact.get("units", ())]
    boxes = not game.laid and played.split()[0] in ("discard", "timeout")
    match fact["name"]:
        case "completes":
            assert fact["units"] == game.completed_by(played) != []
            return units
        case "not_called":
            assert fact["units"] == game.due != []
            assert not played.startswith("call")
            assert good == f"call {len(units)}"
            return units
        case "miscalled":
            assert fact["units"] == game.due != []
            assert f"call {fact['called']}" == played != good == f"call {len(units)}"
            assert ("too high" in reason["text"]["en"]["digits"]) == (fact["called"] > len(units))
            return [*units, fact["called"]]
        case "apart":
            assert game.laid == [fact["first"]]
            assert placement(played)[1] not in SEES[fact["first"]]
            return []
        case "clashes" | "belongs_elsewhere":
            assert not game.fits(*placement(played))
            assert game.after(good).minus == game.minus or not game.right_pieces()
            return check_wrong_piece(fact, played, game.board, game.solution)
        case "could_lay":
            assert boxes
            assert placement(good) == (fact["digit"], fact["cell"]) in game.right_pieces()
            return [piece(fact["digit"]), *square(fact["cell"])]
        case "nothing_fits":
            assert (boxes, game.rules["boxing"], game.right_pieces()) == (True, "minus", [])
            return []
        case "passed_up":
            assert set() < set(fact["units"]) <= set(game.completed_by(good)) - set(game.completed_by(played))
            return units
        case "second_piece_completes":
            assert fact["digit"] in _second_pieces(game, good, fact["unit"])
            assert not _second_pieces(game, played, fact["unit"])
            return [piece(fact["digit"]), unit(fact["unit"])]
        case "leaves_gaps":
            after, rival = game.after(played), fact["rival"]
            assert placement(played)[1] in UNITS[fact["unit"]]
            assert len(gaps(after.board, fact["unit"])) == fact["gaps"]
            assert ("one gap" in reason["text"]["en"]["digits"]) == (fact["gaps"] == 1)
            assert rival != seat
            assert after.can_fill(rival, fact["unit"])
            assert not game.after(good).can_fill(rival, fact["unit"])
            return [unit(fact["unit"]), names[rival]]
        case "two_lines":
            for first, line in zip((good, played), reason["lines"], strict=True):
                _check_line(game.unasked(), first, line)
            return []
    raise AssertionError(f"no check for {fact}")


def _second_pieces(game, move, number):
    """The digits with which the same turn could complete the unit after this move."""
    after = game.unasked().after(move)
    pieces = after.right_pieces() if after.turns == game.turns else []
    return {digit for digit, cell in pieces if gaps(after.board, number) == [cell]}


def _check_line(game, first, line):
    assert line[0]["move"] == first
    for ply in line:
        after = game.after(ply["move"])
        assert (ply["seat"], ply["points"]) == (game.seat, after.score(game.seat) - game.score(game.seat))
        game = after


def check_notices(record, slips_by_move):
    """`slips_by_move` has the view's `slips` after each entry. Yields the kind of each new notice."""
    standing, number = [], 0
    for entry, game, shown in zip(record["moves"], positions(record), slips_by_move, strict=False):
        if "event" not in entry:
            number += 1
            standing = [
                slip for slip in standing if slip["seat"] != game.seat or slip["period"] == game.turns
            ]
            if kinds := _slips_in(game, entry["move"], shown[-1] if shown else None):
                assert (shown[-1]["number"], shown[-1]["seat"]) == (number, game.seat)
                standing.append(shown[-1])
                yield from kinds
        assert shown == standing, "a notice stays as it was until that seat's next turn"


def _slips_in(game, move, notice):
    kinds, due, laid = [], game.due or [], placement(move)
    called = int(move[-1]) if move.startswith("call") else None
    missed = due[called:] if called and called <= len(due) else due
    if missed:
        assert (notice["missed"], notice["units"] + missed, notice["called"]) == (missed, due, called)
        kinds.append("miscalled" if called else "not_called")
    if laid and not game.is_right(*laid):
        digit, cell = laid
        cause = notice["cause"] and grid.cell_named(notice["cause"])
        twins = [other for other in SEES[cell] if game.board[other] == digit]
        assert (notice["digit"], grid.cell_named(notice["cell"]), notice["missed"]) == (digit, cell, missed)
        if notice["kind"] == "apart":
            assert game.laid == [cause]
            assert cell not in SEES[cause]
        else:
            assert cause in (twins or [None])
            assert twins or game.solution[cell] != digit
        kinds.append("apart" if notice["kind"] == "apart" else "clashes" if twins else "dead_end")
    return kinds
