"""English for the pages of a hint or a drill, each at most 160 characters. `blue` and `orange` name the tones."""

# With pieces that go by their colours, a tone is named by its pattern.
TONES = {"digit": ("blue", "orange"), "colour": ("framed", "striped")}
THIS_UNIT = ("this row", "this column", "this block")
LINES = ("rows", "columns")

PHRASES = {
    "look": "Look at {unit}.",
    "look-wide": "Look at the part of the board that is lit up.",
    "full-house": "In {unit} only the {blue} cell is still empty, and only {d} is missing. So {d} goes there.",
    "blocked-by-one": "Where can {d} go in {unit}? Not in a cell with a cross: "
    "that sees {d} in the {orange} cell.",
    "blocked": "Where can {d} go in {unit}? Not in a cell with a cross: that sees {d} in one of the {orange} cells.",
    "only-place": "In {unit} only the {blue} cell is left, so {d} goes there.",
    "only-place-noted": "In {unit} the {blue} cell is the only place left for {d}, so it goes there.",
    "sees-eight": "The {blue} cell sees eight different {kinds} in its row, column and block: "
    "those in the {orange} cells.",
    "only-choice": "Only {d} is not among them, so it goes in the {blue} cell.",
    "only-choice-noted": "The {blue} cell has only {d} left, so it goes there.",
    "in-mind": "You cannot lay {d} in the {blue} cell now, but keep it in mind: it rules out what is crossed out.",
    "locked": "In {unit}, {d} fits only in the {blue} cells. One of them must have it.",
    "locked-so": "The {blue} cells all lie in {unit} too. So {d} cannot go anywhere else in it.",
    "naked": "The {n} {blue} cells have room only for {digits}. Between them, they use those up.",
    "naked-so": "So no other cell of {unit} can have one of those. Cross them out there.",
    "hidden": "In {unit}, {digits} fit only in the {n} {blue} cells.",
    "hidden-so": "They need all of the {blue} cells, so nothing else can go there. Cross out the rest.",
    "fish": "In these {n} {base}, {d} fits only in the {blue} cells. Each of the {base} needs one.",
    "fish-across": "The {blue} cells lie in just {n} {cover}, so each of those gets its {d} in a {blue} cell.",
    "fish-so": "So {d} cannot go anywhere else in these {cover}.",
    "pivot": "The {blue} cell is {either}. Follow each choice.",
    "wing": "If the {blue} cell is {d}, the {orange} cell cannot be, and has only {e} left.",
    "xy-wing-so": "Either way, one of the {orange} cells is {d}. So a cell that sees both cannot be {d}.",
    "xyz-wing-so": "So the {blue} cell or one of the {orange} cells is {d}. A cell that sees all three cannot be.",
    "pairs": "Each line joins the only two places for {d} in a row, column or block. "
    "Exactly one end of a line is {d}.",
    "two-groups": "Mark the ends in turn. Then {d} goes either in every {blue} cell, or in every {orange} cell.",
    "colour-trap": "A cell that sees a {blue} cell and also one that is {orange} cannot be {d} either way.",
    "colour-clash": "Two {blue} cells share {unit}, and cannot both be {d}. So no {blue} cell is {d}.",
    "suppose-not": "Suppose that the {blue} cell is not {d}. Follow what that leads to.",
    "strong-in-cell": "If the {blue} cell is not {d}, it is {e}: it has nothing else left.",
    "strong-in-unit": "If the {blue} cell is not {d}, the {orange} cell is: {unit} has no other place for it.",
    "weak-in-cell": "If the {blue} cell is {d}, it is not {e}.",
    "weak-in-unit": "If the {blue} cell is {d}, the {orange} cell is not: they share {unit}.",
    "chain-so": "So the {blue} cell is {d}, or else the {orange} cell is {e}. Cross out what clashes with both.",
    "chain-so-in-cell": "So the {blue} cell is {d} or {e}. Cross out the rest there.",
    "chain-so-itself": "That contradicts the start, so the {blue} cell is {d}. Cross out what clashes with it.",
    "forcing-cell": "The {blue} cell is {either}. Follow each case.",
    "forcing-unit": "In {unit}, {d} goes in one of the {blue} cells. Follow each case.",
    "case": "Case {n} of {of}: suppose that the {blue} cell is {d}.",
    "forcing-so": "In every case the {orange} cell is not {d}. So cross it out.",
    # What is no step
    "wrong-1": "A piece is wrong. Look at {unit}.",
    "wrong-2": "Nothing clashes yet, but one of your pieces in {unit} blocks the solution.",
    "wrong-3": "Take {d} off the {orange} cell. With it there, the puzzle cannot be finished.",
    "clash-2": "The same {kind} is in {unit} twice.",
    "clash-3": "Take {d} off the {orange} cell: the {blue} cell has it too.",
    "lacking-one": "First your notes: in the {orange} cell they lack the right {kind}. "
    "This hint goes on with all that fits there.",
    "lacking": "First your notes: in the {orange} cells they lack the right {kind}. "
    "This hint goes on with all that fits there.",
    "misleading": "Do not go by a piece with a cross: it was allowed, but it is not part of the solution.",
    "given-away": "Put {d} in the {blue} cell. This comes from the solution: no technique leads to it.",
    "no-clash": "None of your pieces fits the solution any more, but {d} clashes with nothing in the {blue} cell.",
    "discard": "None of your pieces fits anywhere. Put {d} in the box.",
    "done": "None of your pieces fits in line with your first one. End your turn.",
    # Why an answer in a drill is wrong
    "count": "This takes {n} {cells}; you chose {of}.",
    "cell": "cell",
    "cells": "cells",
    "filled": "The {orange} cell has a piece already. Choose empty cells.",
    "not-last": "The {blue} cell is not the last: its row, its column and its block each have another empty cell.",
    "not-only-place": "Whatever fits in the {blue} cell has another place too in its row, its column and its block.",
    "not-only-choice": "The {blue} cell can still be {either}. Look for a cell with only one choice.",
    "no-unit": "The {blue} cells are not all in one row, column or block.",
    "no-crossing": "Choose two or three cells that lie both in one block and in one row or column.",
    "no-digit": "No {kind} fits in all of the {blue} cells.",
    "not-locked": "In the block and also in the line, {d} fits outside the {blue} cells. So it is not locked in.",
    "not-naked": "Together the {blue} cells have {of} different candidates. There should be only {n}.",
    "not-hidden": "There are no {n} {kinds} that fit only in the {blue} cells of {unit}.",
    "no-grid": "The {blue} cells should lie in exactly {n} rows and {n} columns.",
    "not-fish": "Outside the {blue} cells, {d} has other places both in their rows and in their columns.",
    "no-pivot": "One cell needs {n} candidates, and must see two cells with two candidates each.",
    "not-wing": "The two outer cells should share one candidate, and each have a different one of the middle cell.",
    "not-paired": "The {blue} cells are not all joined by rows, columns or blocks with only two places for one {kind}.",
    "not-chain": "No chain through just the {blue} cells rules anything out. "
    "Each step needs two choices: if not this, then that.",
    "too-many": "Choose at most {n} cells: there is a shorter way.",
    "idle": "The pattern is there, well seen! But it leaves nothing to cross out. Look for another.",
    "taken": "The {blue} cell cannot be {d}: it sees {d} in the {orange} cell.",
    "elsewhere": "That does not follow: {d} also fits elsewhere in the row, the column and the block.",
    "absent": "The {orange} cell has no {d} to cross out.",
    "other-digit": "This pattern says nothing about {d}.",
    "own": "In the {orange} cell, {d} is part of the pattern, and may be right.",
    "out-of-reach": "The pattern can come out in a way that leaves {d} possible in the {orange} cell. "
    "Look for a cell that it always hits.",
}

_NAKED = "find {0} cells that together have room for only {0} {{kinds}}."
_HIDDEN = "find {0} {{kinds}} that fit in only the same {0} cells."
_FISH = "find {0} rows where one {{kind}} fits only in the same {0} columns, or the other way round."

IDEAS = {
    "full-house": "only one cell is still empty here. Which {kind} is missing?",
    "hidden-single": "one of the {kinds} that are missing here fits in just one cell.",
    "naked-single": "in one of these cells just one {kind} fits. Look along its row, its column and its block.",
    "locked-candidates": "here one {kind} fits only where a block and a line cross.",
    "naked-pair": _NAKED.format("two"),
    "hidden-pair": _HIDDEN.format("two"),
    "naked-triple": _NAKED.format("three"),
    "hidden-triple": _HIDDEN.format("three"),
    "naked-quad": _NAKED.format("four"),
    "hidden-quad": _HIDDEN.format("four"),
    "x-wing": _FISH.format("two"),
    "swordfish": _FISH.format("three"),
    "jellyfish": _FISH.format("four"),
    "xy-wing": "find a cell with two choices that each push the same {kind} into another cell.",
    "xyz-wing": "find a cell with three choices, of which two push the third into another cell.",
    "simple-colouring": "follow one {kind} through the rows, columns and blocks where it has two places.",
    "chain": "start where there are two choices, and follow them: if not this, then that.",
    "forcing-chain": "follow every choice for a cell or for a {kind}, and see what all of them rule out.",
    "beyond": "none of our techniques finds a next step here. The next page gives you a piece.",
}
