"""Waiting, as a person does, until it is someone's turn or the result is up."""

import itertools

from playwright.sync_api import expect

# A turn shows as something that can be pressed: Trio's cards, draw or curtain, Sandokan's skip.
_IN_TURN = (
    ".draw-button:not([aria-disabled]), .rack-card.playable, "
    ".play-sandokan .actions .button:has(.icon-next):not([aria-disabled]), .curtain .button"
)


def next_to_move(*people):
    """Who may move now, or None once the game is over."""
    for person in itertools.islice(itertools.cycle(people), 600):
        if person.page.locator(".result").count():
            return None
        try:
            expect(person.page.locator(f"{_IN_TURN}, .result").first).to_be_visible(timeout=100)
        except AssertionError:
            continue
        return None if person.page.locator(".result").count() else person
    raise AssertionError("it never becomes anyone's turn")


def standings(person):
    """The rows of the result, each a list of what its cells say."""
    rows = person.page.locator(".standings tbody tr")
    expect(rows.first).to_be_visible()
    return rows.evaluate_all(
        """rows => rows.map(row => [...row.cells].map(
          cell => (cell.querySelector("[role=img]")?.ariaLabel ?? cell.textContent).replace("\\u2212", "-")))"""
    )
