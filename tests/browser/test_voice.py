"""What is read aloud, with a stand-in for the browser's speech synthesis."""

import json
import re

import pytest
from playwright.sync_api import expect

from speeltafel import sudoku
from tests.browser.sudoku_play import gaps, read_board, with_gaps

pytestmark = pytest.mark.wide

_SPEECH = """{
  window.said = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
  const speak = ({ text, voice }) => said.push([voice.voiceURI, text]);
  Object.defineProperty(window, "speechSynthesis", { value: { getVoices: () => %s, speak, cancel() {} } });
}"""
REMOTE = {"voiceURI": "cloud", "lang": "nl-NL", "localService": False, "default": True}
DUTCH = {"voiceURI": "dutch", "lang": "nl_BE", "localService": True}
ENGLISH = {"voiceURI": "english", "lang": "en-GB", "localService": True}


def with_voices(person, *voices):
    person.page.add_init_script(_SPEECH % json.dumps(voices))
    return person


def was_said(person, words):
    person.page.wait_for_function("words => said.at(-1)?.[1] === words", arg=words)
    return person.page.evaluate("said.at(-1)[0]")


def test_without_a_voice_on_the_device_there_is_no_button_and_nothing_is_said(arrive):
    child = with_voices(arrive(language="nl"), REMOTE, ENGLISH).has_set("read-aloud", True)
    expect(child.open("learn/full-house").page.locator(".lineup")).to_be_visible()
    expect(child.control("Lees voor")).to_have_count(0)
    assert child.page.evaluate("said") == []


def test_a_guide_a_hint_and_ones_turn_are_spoken_once_the_person_asks(arrive, set_table):
    child = with_voices(arrive(language="nl", is_new=True), REMOTE, ENGLISH, DUTCH).open()
    child.press(re.compile("Sudoku Color"))
    child.press("Leer het in 2 minuten")
    child.press("Lees voor")
    assert was_said(child, child.page.locator(".guide p").inner_text()) == "dutch"
    child.inspect("guide-spoken")

    child.open("puzzle/" + with_gaps(0, 1).replace(".", "0")).press("Hint")
    was_said(child, child.page.locator(".page-text").inner_text())
    table = set_table("trio")
    child.sit_at(table, table.view()["to_move"][0])
    was_said(child, child.page.title().removeprefix("● ").removesuffix(" · Speeltafel"))


def test_the_first_lesson_shows_the_pieces_that_are_there_and_leaves_the_missing_one(arrive):
    child = arrive().has_set("face", "digits").open("learn/full-house")
    board = read_board(child)
    cells_of = "cells => cells.map(cell => Number(cell.dataset.drop))"
    lit, hopping = (
        child.page.locator(f".cell{kind}").evaluate_all(cells_of) for kind in (".area", "[style*=hop]")
    )
    (gap,) = set(lit) & set(gaps(board))
    assert sorted([gap, *hopping]) == lit
    expect(child.page.locator(".lineup .left")).to_have_text(sudoku.solve(board)[gap])
    expect(child.page.locator(".page-text")).to_have_count(0)
    child.inspect("lesson-shows")

    running = "document.getAnimations().filter(one => one.playState === 'running').length"
    assert child.page.evaluate(running) == 0
    child.page.emulate_media(reduced_motion="no-preference")
    child.page.reload()
    child.page.wait_for_function(f"() => {running} >= 16")
