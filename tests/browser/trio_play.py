"""Playing Trio Domino from what is on the screen."""

import re

from playwright.sync_api import expect


def cards_on_table(person):
    return person.page.locator(".tabletop ol li")


def fitting_cards(person):
    return person.page.locator(".rack-card.playable")


def place_in_view(person):
    """A lit place that can be tapped."""
    index = person.page.locator(".place").evaluate_all(
        """places => places.findIndex(place => {
          const { x, y, width, height } = place.getBoundingClientRect();
          return place.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        })"""
    )
    assert index >= 0, "no lit place is in view"
    return person.page.locator(".place").nth(index)


def lay_a_card(person):
    """Returns the points that the place promised."""
    before = cards_on_table(person).count()
    person.use(fitting_cards(person).first)
    place = person.page.locator(".place:focus") if person.keyboard else place_in_view(person)
    promised = re.search(r": (\d+)", place.get_attribute("aria-label"))
    person.use(place)
    confirm = person.page.locator(".lay-button")
    if confirm.count():
        person.use(confirm)
    expect(cards_on_table(person).nth(before)).to_be_attached()
    return int(promised[1]) if promised else None


def take_turn(person, stop=True):
    """Lays a card if one fits, else draws or passes; after the last card it stops if it may."""
    stop_button = person.page.locator(".actions .accent")
    if stop and stop_button.count():
        person.use(stop_button)
    elif fitting_cards(person).count():
        return lay_a_card(person)
    else:
        person.use(person.page.locator(".draw-button"))
    return 0


HEIGHTS = """all => all.map(text =>
  parseFloat(getComputedStyle(text).fontSize) * Math.hypot(text.getScreenCTM().a, text.getScreenCTM().b))"""


def play_alone(table, cards):
    view = table.view(0)
    while len(view["state"]["cards"]) < cards or not view["state"]["lays"]:
        lays = sorted(view["state"]["lays"], key=lambda lay: -sum(lay["corners"]))
        view = table.move(0, lays[0]["move"] if lays else "draw")
    return view["state"]
