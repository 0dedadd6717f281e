import re

import pytest
from playwright.sync_api import expect

from tests.browser.inspection import misfits_on


def tap_under_the_hand(child):
    """Returns the sentence that was there."""
    page, hand = child.page, child.page.locator(".guide-hand")
    expect(hand).to_be_visible()
    expect(page.locator(".tap-shield")).to_have_count(0)
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    sentence, box = page.locator(".prompt p").inner_text(), hand.bounding_box()
    assert misfits_on(page) == []
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    return sentence


@pytest.mark.parametrize(
    ("game", "deed", "scores"),
    [("Color", "kolom", []), ("Sandokan", "Dubbel SUKU!", ["6", "5"]), ("Trio", "dubbel", ["17"])],
)
def test_a_child_plays_a_first_game_by_doing_only_what_is_pointed_at(arrive, game, deed, scores):
    child = arrive(language="nl", is_new=True).open()
    child.press(re.compile(game))
    child.press("Leer het in 2 minuten")
    sentences = []
    while not child.text("Nu kun je het.").count():
        assert len(sentences) < 25
        sentences.append(tap_under_the_hand(child))
        expect(child.page.locator(".guide-hand")).to_be_visible()
        if len(sentences) == 4:
            child.inspect(f"guide-{game}")
            expect(child.page.get_by_role("timer")).to_have_count(0)
    assert any(deed in sentence for sentence in sentences)
    assert max(map(len, sentences)) < 100
    expect(child.page.locator(".seat .bump")).to_have_text(scores)

    guided = child.table_id
    tap_under_the_hand(child)
    expect(child.page.locator(".play:not(.guided) .seats")).to_contain_text("Pip")
    assert child.table_id != guided
    child.open()
    expect(child.page.locator(".your-tables a[href*='/t/']")).to_have_count(1)
    child.press(re.compile(game))
    expect(child.control("Leer het in 2 minuten")).to_have_count(0)


@pytest.mark.parametrize(("game", "missing"), [("color", "purple"), ("sandokan", "yellow")])
def test_a_guide_names_colours_to_a_child_who_sees_no_digits(arrive, game, missing):
    child = arrive()
    child.has_set("face", "colours")
    child.open(f"rules/{game}").press("Learn by playing")
    sentences = []
    while not child.text("Play against").count():
        sentences.append(tap_under_the_hand(child))
        expect(child.page.locator(".guide-hand")).to_be_visible()
    assert f"This row has no {missing} yet. Tap that piece, then the empty square." in sentences
    assert [sentence for sentence in sentences if re.search(r"\d", sentence)] == []


def test_another_move_costs_nothing_a_reload_goes_on_and_the_guide_can_be_skipped(arrive):
    child = arrive().open("rules/trio")
    child.press("Learn by playing")
    child.press("Next")
    child.press(re.compile("Draw a card"))
    child.sees("Follow the hand.")
    expect(child.page.locator(".rack-card")).to_have_count(8)
    tap_under_the_hand(child)
    tap_under_the_hand(child)
    child.sees("1 + 2 = 3 points.")
    child.page.reload()
    child.sees("1 + 2 = 3 points.")
    child.press("Skip")
    child.sees("What shall we play?")
    expect(child.page.locator(".your-tables a[href*='/t/']")).to_have_count(0)
