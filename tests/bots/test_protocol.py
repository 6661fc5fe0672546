import io
import json
import re
from pathlib import Path

import pytest

from euchre import bots
from euchre.bots.protocol import MAX_LINE_BYTES, answer_lines
from euchre.rules import Deal, Rules

REQUEST = {
    "rules": {"stick_the_dealer": True},
    "score": [0, 0],
    "dealer": 3,
    "seat": 3,
    "upcard": "Jd",
    "hand": ["9c", "Th", "Jh", "As", "Ks", "Jd"],
    "history": [[0, "pass"], [1, "pass"], [2, "order"]],
    "legal": ["discard 9c", "discard Th", "discard Jh", "discard As", "discard Ks"],
}
ANSWER = {"action": "discard 9c"}


def line(**changes):
    return json.dumps(REQUEST | changes).encode()


def without(key):
    return json.dumps({name: value for name, value in REQUEST.items() if name != key}).encode()


def answers(*lines):
    return list(answer_lines(bots.load("beginner"), io.BytesIO(b"\n".join(lines))))


@pytest.mark.parametrize(
    "request_line",
    [line(), line(comment={"any": []}), line() + b"\r", b"\xef\xbb\xbf" + line(), without("score")],
    ids=["plain", "unknown key", "CRLF", "BOM", "no score"],
)
def test_answers_a_request(request_line):
    assert answers(request_line) == [ANSWER]


def test_answers_in_the_spelling_of_the_request():
    legal = [word.upper() for word in reversed(REQUEST["legal"])]
    assert answers(line(legal=legal)) == [{"action": "DISCARD 9C"}]


BAD_LINES = {
    "empty": (b"", "not JSON"),
    "cut short": (line()[:40], "not JSON"),
    "not UTF-8": (b'{"seat": "\xff"}', "UTF-8"),
    "a list": (b"[1]", "JSON object"),
    "just too long": (b" " * MAX_LINE_BYTES, "longer than"),
    "far too long": (b"x" * 5 * MAX_LINE_BYTES, "longer than"),
    "too deep": (b"[" * 60_000, "nested"),
    "huge number": (b"9" * 60_000, "not JSON"),
    "no hand": (without("hand"), "hand"),
    "legal not a list": (line(legal="pass"), '"legal"'),
    "legal too short": (line(legal=REQUEST["legal"][1:]), "leaves out discard 9c"),
    "legal too long": (line(legal=[*REQUEST["legal"], "discard Jd"]), "must keep the upcard"),
    "off turn": (line(seat=0, hand=["9c", "Th", "Jh", "As", "Ks"]), "West's turn"),
    "card twice": (line(hand=["9c", "9c", "Jh", "As", "Ks", "Jd"]), "9♣"),
    "unknown rule": (line(rules={"wild_twos": True}), "wild_twos"),
}


@pytest.mark.parametrize(("bad", "cause"), BAD_LINES.values(), ids=BAD_LINES)
def test_a_bad_line_gets_one_error_and_the_bot_reads_on(bad, cause):
    error, after = answers(bad, line())
    assert cause in error["error"]
    assert after == ANSWER


@pytest.mark.parametrize("key", [*REQUEST, "deals_played", "gift", "redeal_hand"])
def test_no_value_of_any_key_ends_the_bot(key):
    odd = [None, True, -1, 10**30, 1.5, float("nan"), "", "\ud800", [], {}, {"joker": []}]
    values = [*odd, *([value] for value in odd), *([[value, value]] for value in odd)]
    replies = answers(*(line(**{key: value}) for value in values), line())
    assert len(replies) == len(values) + 1
    assert all(reply == ANSWER or list(reply) == ["error"] for reply in replies)


def test_a_view_sent_as_a_request_gets_the_same_choice():
    rules = Rules.preset("british", partners_best=True, go_under="mixed", num_deals=8)
    bot = bots.load("beginner")
    for seed in range(12):
        deal = Deal.shuffled(rules, seed=seed)
        while deal.turn is not None:
            view = deal.view(deal.turn)
            action = bot.choose(view)
            assert answers(json.dumps(view.to_dict()).encode()) == [{"action": str(action)}]
            deal = deal.after(action)


def test_accepts_every_reference_position(reference):
    requests = (reference / "positions.jsonl").read_bytes().splitlines()
    for request, reply in zip(requests, answers(*requests), strict=True):
        assert reply.get("action") in json.loads(request)["legal"], reply


def test_the_documented_example_is_true():
    page = (Path(__file__).parents[2] / "docs/programmers/bot-protocol.md").read_text(
        encoding="utf-8"
    )
    request, answer = re.findall(r"```json\n(.*?)```", page, re.DOTALL)[:2]
    assert answers(request.replace("\n", "").encode()) == [json.loads(answer)]


def test_legal_may_be_left_out():
    assert answers(without("legal")) == [{"action": "discard 9c"}]
