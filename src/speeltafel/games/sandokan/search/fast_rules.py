"""Sandokan's rules on one array, for players who make no mistake and miss no call.

The empty cells are numbered from 0, so that a set of them fits in 64 bits: a layout has at least 17 pieces.
`shape` holds the cells of each unit, and then the peers of each cell.
"""

from speeltafel.compiled import count_bits, inlined, lowest_bit
from speeltafel.compiled.arrays import Ints
from speeltafel.compiled.dice import Dice, roll

PEERS, SHAPE_SIZE = 27, 27 + 64

# The fields of a game. FIRST is the cell laid this turn, or NONE; FITS holds for each digit the cells where the
# judge accepts it; a hand counts each digit in four bits.
# Where a boxed piece costs a point, LAID_BONUS is 1: each score starts less its hand, and a piece laid earns that back.
PLAYERS, LAID_BONUS, TURN, FIRST, EMPTY, FITS, HANDS, SCORES, GAME_SIZE = 0, 1, 2, 3, 4, 5, 14, 18, 22
NONE = OVER = -1

# A move is DONE, or 128 times a digit (counted from 0) plus where the piece goes: a cell, or back in the BOX.
BOX, DONE = 64, -1
MOST_MOVES = 9 * 65


@inlined
def held(game: Ints, seat: int, digit: int) -> int:
    count: int = game[HANDS + seat] >> 4 * digit & 15
    return count


@inlined
def cells_for_hand(game: Ints, hand: int, least: int) -> int:
    """The cells that fit a digit of which the hand has `least` or more."""
    cells = 0
    for digit in range(9):
        cells |= game[FITS + digit] if hand >> 4 * digit & 15 >= least else 0
    return cells


@inlined
def play(shape: Ints, game: Ints, move: int) -> None:
    seat, digit, cell = game[TURN], move >> 7, move & 127
    if move != DONE:
        game[HANDS + seat] -= 1 << 4 * digit
    if move != DONE and cell != BOX:
        bit = 1 << cell
        streaks = 0
        for unit in range(27):
            streaks += shape[unit] & game[EMPTY] == bit
        game[SCORES + seat] += streaks + game[LAID_BONUS]
        game[FITS + digit] &= ~shape[PEERS + cell]
        for field in range(EMPTY, FITS + 9):
            game[field] &= ~bit
        if game[FIRST] == NONE and game[HANDS + seat]:
            game[FIRST] = cell
            return
    game[FIRST], game[TURN] = NONE, OVER
    for _step in range(game[PLAYERS]):
        seat = seat + 1 if seat + 1 < game[PLAYERS] else 0
        if game[HANDS + seat]:
            game[TURN] = seat
            return


@inlined
def list_moves(shape: Ints, game: Ints, moves: Ints) -> int:
    """Write the right pieces to `moves`, and `DONE`; only if there is none, the pieces to box. Returns how many."""
    count, within = 0, -1
    if game[FIRST] != NONE:
        moves[0], count, within = DONE, 1, shape[PEERS + game[FIRST]]
    for digit in range(9):
        if held(game, game[TURN], digit):
            cells = game[FITS + digit] & within
            while cells:
                moves[count] = digit << 7 | lowest_bit(cells)
                count += 1
                cells ^= 1 << lowest_bit(cells)
    if not count:
        for digit in range(9):
            moves[count] = digit << 7 | BOX
            count += held(game, game[TURN], digit) > 0
    return count


@inlined
def sensible_cells(shape: Ints, game: Ints) -> int:
    """Where rules of thumb would lay a piece; nowhere if they would end the turn, or no piece fits.

    Take what a rival could take; else leave them nothing to take, and keep the pieces that only you hold.
    """
    seat = game[TURN]
    rivals = 0
    for other in range(game[PLAYERS]):
        rivals |= game[HANDS + other] if other != seat else 0
    mine, theirs = cells_for_hand(game, game[HANDS + seat], 1), cells_for_hand(game, rivals, 1)
    # Cells that complete a unit; that a rival could use to complete one; whose filling lets a rival complete
    # one, or two; and that are all that keeps the rivals from completing one.
    last = urgent = gifts = big_gifts = locks = 0
    for unit in range(27):
        cells = shape[unit] & game[EMPTY]
        locked = cells & ~theirs
        size, lock_count = count_bits(cells), count_bits(locked)
        last |= cells if size == 1 else 0
        urgent |= cells if (size <= 2) & (lock_count == 0) & (cells & ~mine == 0) else 0
        gift = (locked if locked else cells) if (size >= 2) & (size <= 3) & (lock_count <= 1) else 0
        gifts, big_gifts = gifts | gift, big_gifts | gifts & gift
        locks |= locked if (size > 1) & (lock_count == 1) else 0
    if game[FIRST] != NONE:
        return last & urgent & int(shape[PEERS + game[FIRST]])
    safe = mine & ~gifts
    spare = cells_for_hand(game, game[HANDS + seat], 2)
    for cells in (urgent, safe & theirs & spare, mine & last, safe & ~locks, safe, mine & ~big_gifts, mine):
        if cells:
            return cells
    return 0


@inlined
def sensible_move(shape: Ints, game: Ints, dice: Dice) -> int:
    """A random one of the `sensible_cells`, with the fitting digit of which the mover holds most."""
    cells, seat = sensible_cells(shape, game), game[TURN]
    if not cells and game[FIRST] != NONE:
        return DONE
    for _skip in range(roll(dice, count_bits(cells))):
        cells &= cells - 1
    cell = lowest_bit(cells) if cells else BOX
    digit = most = 0
    for other in range(9):
        if held(game, seat, other) > most and (cell == BOX or game[FITS + other] >> cell & 1):
            digit, most = other, held(game, seat, other)
    return digit << 7 | cell
