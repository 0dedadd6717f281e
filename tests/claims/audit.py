"""Has the product speak in seeded games and puzzles, and hands each sentence to the checker.

Each function yields the kind of every sentence that holds, and raises at the first that does not.
"""

from random import Random

from speeltafel import Match, make_bot, sudoku
from speeltafel.analysis import review
from speeltafel.analysis.reviewing import positions
from speeltafel.games.sandokan.hints import hint_for_hand
from speeltafel.sudoku.teaching.drills import judge, make_drill
from speeltafel.sudoku.teaching.easel import Easel, notes_of
from speeltafel.sudoku.techniques import FINDERS
from tests.claims.checker import color, exercises, grid, hints, sandokan, trio
from tests.games.play import some_move
from tests.sudoku.reference import with_piece
from tests.sudoku.test_techniques import BEYOND

NAMES = ["Anna", "Bram", "Chloé", "Daan"]
CHECKERS = {"sandokan": sandokan, "trio": trio, "color": color}
CHOICES = {
    "sandokan": {
        "level": [1, 2, 3],
        "judge": ["solution", "solution", "clash"],
        "calls": ["manual", "manual", "auto"],
        "boxing": ["free", "minus"],
    },
    "trio": {"ending": ["choice", "choice", "choice", "play-out"], "doubling": ["any", "all"]},
    "color": {"level": [1, 2, 3, 4], "rounds": [1, 2], "layout": [None] * 7 + [BEYOND]},
}


def played(game, seed, **chosen):
    """Bots of any level, who now and then do something careless, run out of time or break the game off."""
    rng = Random(seed)
    options = {name: rng.choice(values) for name, values in CHOICES[game].items()} | chosen
    fewest = 2 if game == "sandokan" or options.get("together") else 1
    match = Match.new(game, NAMES[: rng.randint(fewest, 4)], seed, options)
    bots = [make_bot(game, rng.randint(1, 6), seed + seat) for seat in range(len(match.players))]
    carelessness, ms = rng.choice([0, 0.1, 0.5]), 0
    while not match.finished:
        seat, ms = rng.choice(match.to_move), ms + int(rng.lognormvariate(7.5, 1.2))
        if rng.random() >= carelessness:
            match.play(seat, bots[seat].choose(match.view(seat)), ms)
        elif rng.random() < 0.005:
            match.apply({"event": "abandon"})
        elif game != "trio" and rng.random() < 0.05:
            match.play(seat, "timeout", ms)
        else:
            match.play(seat, some_move(match.view(seat), rng), ms)
    return match


def of_review(record):
    return CHECKERS[record["game"]].check_review(record, review(record))


def of_table(match):
    slips = [position.view(None)["state"]["slips"] for position in positions(match)]
    return sandokan.check_notices(match.record(), slips[1:])


def of_sandokan_hints(match):
    """One at the start of every fourth turn."""
    views = (position.view(None)["state"] for position in positions(match) if not position.finished)
    for view in [view for view in views if not view["laid"]][::4]:
        layout, board, hand = view["layout"], view["board"], view["hands"][view["turn"]]
        pages = hint_for_hand(layout, board, hand).pages("en", False)
        yield from hints.check_hint(layout, board, pages, pages, hand=hand)


def of_hint(layout, board, notes):
    pages, plain = (sudoku.hint(layout, board, notes=own).pages() for own in (notes, None))
    return hints.check_hint(layout, board, pages, plain, notes)


def of_puzzle(layout, seed):
    """Follows the hints to the end, as a solver who errs at times, and notes nothing, a little or everything."""
    rng, board = Random(seed), layout
    while "." in board:
        options, plain = grid.candidates(grid.read(board)), sudoku.hint(layout, board)
        a_few = {
            cell: rng.sample(sorted(own), min(len(own), rng.randint(0, 2))) for cell, own in options.items()
        }
        notings = [[""] * len(board), ["".join(map(str, a_few.get(cell, ()))) for cell in grid.CELLS]]
        notings += [page.notes_after for page in plain.pages() if page.notes_after]
        if len(notings) > 2:
            cell = rng.choice(list(options))
            notings.append(
                [*notings[-1][:cell], str(rng.choice(sorted(options[cell]))), *notings[-1][cell + 1 :]]
            )
        for notes in notings if len(notings) > 2 else [rng.choice(notings)]:
            yield from of_hint(layout, board, notes)
        if rng.random() < 0.1:
            cell = rng.choice(list(options))
            wrong = rng.choice(sorted(grid.DIGITS - {grid.solution_of(layout)[cell]}))
            yield from of_hint(layout, with_piece(board, cell, wrong), notings[0])
        board = with_piece(board, plain.cell, plain.digit)


def of_exercise(technique, seed):
    """The right answers, and answers that are a square short, a square over, a square off or anywhere."""
    rng = Random(seed)
    layout, position, step = make_drill(technique, rng)
    easel, board = Easel(layout, position, "en", False), grid.read(layout)
    options = {cell: set(map(int, noted)) for cell, noted in enumerate(notes_of(position)) if noted}
    answers = []
    for instance in FINDERS[technique](position):
        proof = hints.Proof(board, grid.solution_of(layout))
        proof.options = {cell: set(digits) for cell, digits in options.items()}
        follows = (instance.place or instance.remove)[0]
        yield from proof.read(judge(technique, easel, instance.cells, follows).pages)
        answers.append(set(instance.cells))

    right = set(step.cells)
    tries = [(right - {cell}, None) for cell in right if len(right) > 1]
    tries += [(right | {cell}, None) for cell in rng.sample(range(81), 10)]
    tries += [(right - {rng.choice(step.cells)} | {cell}, None) for cell in options]
    for unit in grid.UNITS:
        for digit in grid.DIGITS:
            if spots := grid.places(options, digit, unit):
                tries.append((set(rng.sample(sorted(spots), min(len(spots), len(right)))), None))
    tries += [(right, (digit, cell)) for cell in (right if step.place else options) for digit in grid.DIGITS]
    for cells, piece in tries:
        verdict = judge(technique, easel, cells, piece and sudoku.Piece(*piece))
        if not verdict.right:
            (page,) = verdict.pages
            checked = exercises.check_miss(technique, board, options, cells, piece, page, answers)
            yield page.claim.phrase if checked else UNCHECKED


UNCHECKED = "(not checked)"


def of_seed(seed):
    """Yields where each sentence was said, and its kind: a game of each sort, a puzzle and an exercise."""
    matches = {game: played(game, seed) for game in CHECKERS}
    technique = sudoku.TECHNIQUES[seed % len(sudoku.TECHNIQUES)]
    layout = BEYOND if seed % 50 == 49 else next(sudoku.generate(technique=technique, seed=seed))
    sources = {
        **{f"{game} review": of_review(match.record()) for game, match in matches.items()},
        "sandokan table": of_table(matches["sandokan"]),
        "sandokan hint": of_sandokan_hints(matches["sandokan"]),
        "hint": of_puzzle(layout, seed),
        "exercise": of_exercise(technique, seed),
    }
    for source, kinds in sources.items():
        yield from ((source, kind) for kind in kinds)
