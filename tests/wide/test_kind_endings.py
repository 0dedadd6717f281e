"""What the last screen of a game says to whoever lost it."""

from playwright.sync_api import expect

from tests.browser.tables import call


def test_a_loss_against_a_bot_has_its_best_move_and_one_moment_to_try(arrive, set_table):
    table = set_table("trio", ["Anna"], start=False)
    table.as_host("/seats", {"bot": "hard"})
    table.as_host("/start")
    view, points = table.view(0), []
    while view["status"] != "finished":
        if view["to_move"] != [0]:
            view = call("GET", f"{table.url}?legal=true&after={view['version']}", table.tokens[0])
        elif lays := view["state"]["lays"]:
            worst = min(lays, key=lambda lay: sum(lay["corners"]))
            points.append(sum(worst["corners"]))
            view = table.move(0, worst["move"])
        else:
            view = table.move(0, view["legal"][0])
    assert view["winners"] == [1]

    anna = arrive().sit_at(table)
    anna.sees(f"Best move: {max(points)} point")
    anna.inspect("kind-ending")
    anna.press("Try one moment again")
    expect(anna.page.locator(".rack-card.playable").first).to_be_visible(timeout=200_000)
    assert anna.table_id != table.id
    anna.inspect("one-moment")
