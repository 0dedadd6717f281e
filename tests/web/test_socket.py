import json
import socket as sockets
from contextlib import ExitStack

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from speeltafel.web import limits
from tests.web.remote import Remote, bearer, hear, http, new_group, send


def closing_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        hear(socket)
    return closed.value.rcvd.code


def test_everyone_gets_their_own_view_now_and_after_each_change(server):
    table = Remote(server.url)
    with table.live(table.tokens[table.turn], "?legal=true") as mover, table.live() as spectator:
        first, watched = hear(mover), hear(spectator)
        assert ("draw" in first["legal"], watched["seat"], watched["state"]["rack"]) == (True, None, [])
        send(mover, move="draw", prompt=0)
        assert hear(mover)["version"] == hear(spectator)["version"] == first["version"] + 1
        send(mover, move="draw", prompt=0)
        assert hear(mover)["version"] == first["version"] + 1
        send(mover, move="draw", prompt=1)
        assert hear(mover).items() >= {"error": "not_your_turn", "prompt": 1}.items()
        send(spectator, move="draw")
        assert hear(spectator)["error"] == "token_needed"


def test_together_the_line_tells_of_a_partners_look_and_of_a_move_that_was_made_already(server):
    table = Remote(server.url, "color", size=4, together=True)
    move = table.view(table.tokens[0], legal=True)["legal"][0]
    with table.live(table.tokens[0]) as one, table.live(table.tokens[1]) as other:
        hear(one), hear(other)
        send(one, move=move, prompt=0)
        assert "repeat_of" not in hear(one) | hear(other)
        send(other, move=move, prompt=0)
        assert hear(other).items() >= {"repeat_of": 0, "prompt": 0}.items()
        send(one, ping=True)
        assert hear(one)["pulse"]["looking"] == [None, None]
        address = f"{server.url}/api/v1/tables/{table.created['id']}/looking"
        http.put(address, json={"cell": "r4c1"}, headers=bearer(table.tokens[1]))
        assert hear(one)["pulse"]["looking"] == [None, "r4c1"]


def test_moves_need_not_wait_for_each_other_and_two_tabs_agree(server):
    table = Remote(server.url, "color", card=1)
    moves = table.view(table.tokens[0], legal=True)["legal"][:3]
    with table.live(table.tokens[0]) as tab, table.live(table.tokens[0]) as other_tab:
        for prompt, move in enumerate(moves):
            send(tab, move=move, prompt=prompt)
        last = [
            next(view for view in map(json.loads, socket) if view["prompt"] == 3)
            for socket in (tab, other_tab)
        ]
    assert last[0] == last[1]


def test_one_who_pings_gets_the_pulse_and_hears_who_comes_and_goes(server):
    table = Remote(server.url)
    with table.live(table.tokens[0]) as mine:
        hear(mine)
        with table.live(table.tokens[1]) as theirs:
            hear(theirs)
            send(mine, ping=True)
            assert hear(mine)["pulse"]["connected"] == [True, True]
        assert hear(mine)["pulse"]["connected"] == [True, False]


def test_the_socket_closes_with_a_reason_when_there_is_nothing_more_to_say(server):
    table = Remote(server.url)
    with table.live("a guess") as stranger:
        assert (hear(stranger)["error"], closing_code(stranger)) == ("unknown_token", 4401)
    with table.live() as talker:
        hear(talker)
        talker.send("x" * 5000)
        assert closing_code(talker) == 1009
    with table.live() as spectator:
        hear(spectator)
        http.delete(table.url, headers=bearer(table.host))
        assert (hear(spectator)["error"], closing_code(spectator)) == ("no_such_table", 4404)


def test_spectators_never_keep_a_player_out(server):
    table = Remote(server.url)
    with ExitStack() as crowd:
        for _ in range(limits.SPECTATORS_PER_TABLE):
            assert "version" in hear(crowd.enter_context(table.live()))
        assert hear(crowd.enter_context(table.live()))["error"] == "too_many_connections"
        assert table.view(after=99)["error"] == "too_many_connections"
        assert hear(crowd.enter_context(table.live(table.tokens[0])))["seat"] == 0


def test_a_listener_that_never_reads_holds_nobody_up(server):
    table = Remote(server.url, "color", people=35, rounds=1, card=1)
    narrow = sockets.socket()
    narrow.setsockopt(sockets.SOL_SOCKET, sockets.SO_RCVBUF, 1024)
    narrow.connect(("127.0.0.1", server.port))
    place = table.view(table.tokens[0], legal=True)["legal"][0]
    moves = place, f"clear {place.split()[2]}"
    with table.live(sock=narrow, max_queue=1, close_timeout=0) as deaf, table.live(table.tokens[0]) as player:
        hear(player)
        for prompt in range(800):  # 8 MB of views: more than the buffers between hold
            send(player, move=moves[prompt % 2], prompt=prompt)
            newest = hear(player)
        assert newest["prompt"] == 800
        backlog = next(
            count for count, text in enumerate(deaf) if json.loads(text)["version"] == newest["version"]
        )
    assert backlog < 800


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=20),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["move", "prompt", "token", "x"]), inner)
    ),
    max_leaves=5,
)
MESSAGES = JSON.map(json.dumps) | st.text(max_size=50) | st.binary(max_size=50) | st.just("[" * 4000)


@pytest.fixture(scope="module")
def table(server):
    return Remote(server.url)


@settings(max_examples=150)
@given(MESSAGES, st.booleans())
def test_any_message_gets_an_answer(table, message, first):
    with table.connect() as socket:
        if not first:
            send(socket, token=table.tokens[1 - table.turn])
            hear(socket)
        socket.send(message)
        answer = hear(socket)
    assert answer.keys() >= {"error", "message"} or (first and answer["seat"] is None)


def test_a_groups_socket_answers_only_members_and_closes_on_one_who_is_signed_out(server):
    group, host, (anna,) = new_group(server.url, "Anna")
    body = {"game": "trio", "group": group.rpartition("/")[2]}
    table = http.post(f"{server.url}/api/v1/tables", json=body, headers=bearer(host)).json()["id"]
    address = f"{server.url.replace('http', 'ws')}/api/v1/tables/{table}/live"
    with connect(address) as stranger, connect(address) as member:
        send(stranger, token=None)
        send(member, token=anna["token"])
        assert hear(member)["status"] == "waiting"
        http.delete(f"{group}/members/{anna['id']}/devices", headers=bearer(host))
        for socket in (stranger, member):
            assert (hear(socket)["error"], closing_code(socket)) == ("members_only", 4401)
