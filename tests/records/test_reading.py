"""Files as they are really saved, and files that must be refused."""

import base64
import json

import pytest

from euchre import records
from euchre.rules import Rules
from tests.records import fuzzing
from tests.records.helpers import (
    SAMPLES,
    TRICKS,
    egn_deal,
    egn_file,
    read_deal,
    read_json,
    summary,
)

SAVED_AS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16-be": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "utf-16-le unmarked": lambda text: text.encode("utf-16-le"),
    "utf-16-be unmarked": lambda text: ("\n" + text).encode("utf-16-be"),
    "utf-32": lambda text: text.encode("utf-32"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "padded": lambda text: ("\n " + text.replace("\n", " \n\t") + "\n\x1a").encode(),
    "fenced": lambda text: f"```json\n{text}```\n".encode(),
    "lower": lambda text: text.lower().encode(),
    "upper": lambda text: text.upper().replace("TRUE", "true").replace("FALSE", "false").encode(),
}


@pytest.mark.parametrize("name", ["game.egn", "match.emn", "trickster.ptn"])
@pytest.mark.parametrize("way", SAVED_AS)
def test_the_way_a_file_was_saved_changes_nothing(name, way):
    text = (SAMPLES / name).read_text("utf-8")
    record = records.read(SAVED_AS[way](text))
    assert summary(record) == summary(records.read(text))
    assert record.games[0].players[0].lower() == "åse"


def test_a_windows_code_page_keeps_its_letters():
    text = (SAMPLES / "game.egn").read_text("utf-8")
    assert records.read(text.encode("cp1252")).games[0].players[0] == "Åse"


def test_version_one_has_other_keys():
    deal = egn_deal(calls_annotations={"3": ["Past the last call."]})
    deal["initialState"] |= {"player_cards": [["Ac", ""], [], [], ["9c"]], "kitty": ["", ""]}
    deal["phases"].reverse()
    deal["phases"][0] |= {"tricks_annotations": {"1": ["Second."]}, "initialLead": 0}
    record = read_json(egn_file(deal) | {"version": "1.0.0", "timings": {}, "videoUrl": ""})
    (read,) = record.games[0].deals
    assert (read.points, str(read.moves[3].action)) == ((1, 0), "discard 9c")
    assert (read.comments(2), read.comments(5)) == (("Past the last call.",), ("Second.",))


def test_a_packed_deal_is_the_same_as_its_json():
    deck = [rank + suit for rank in "9TJQKA" for suit in "shcd"]
    bits = "0001" + "11" + "00001" + "010"  # version 1, West deals, 9h, two phases
    bits += "0" + "001" + "0"  # bidding: pass, pass, order; not alone
    bits += "1" + f"{1:08b}{2:08b}{1:08b}{2:016b}" + "".join(f"{b:08b}" for b in "Å".encode())
    bits += "1" + "101"
    for card in (card for trick in TRICKS for card in trick):
        bits += format(deck.index(card), f"0{(len(deck) - 1).bit_length()}b")
        deck.remove(card)
    bits += "0" + "0" + "1010"
    bits += "0" * (-len(bits) % 8)
    packed = base64.urlsafe_b64encode(int(bits, 2).to_bytes(len(bits) // 8)).decode().rstrip("=")
    deal = read_deal(packed)
    assert (deal.moves, deal.comments(2)) == (read_deal(egn_deal()).moves, ("Å",))


@pytest.mark.parametrize(
    ("ruleset", "rules"),
    [
        (None, Rules(stick_the_dealer=True)),
        ({"std": False, "fast_break": False, "winning_score": 5}, Rules(target_score=5)),
        ({"std": False, "num_deals": 8, "min_rank": 7}, Rules(num_deals=8, deck_size=32)),
        ({"std": False, "loner_march_score": 5}, Rules(lone_march_score=5)),
        ({"std": False, "joker": True}, Rules(joker=True, joker_up="spades")),
        ({"std": "false", "loner_lead": "left_of_loner"}, Rules(loner_lead="left_of_loner")),
    ],
)
def test_the_ruleset_is_read(ruleset, rules):
    assert read_json(egn_file(ruleset=ruleset)).games[0].rules == rules


@pytest.mark.parametrize(
    "ruleset",
    [
        {"fast_break": True},
        {"four_trick_tokens": True},
        {"num_players": 6},
        {"min_rank": 2},
        {"loner_march_score": 7},
        {"loner_euchred_score": 3},
        {"winning_score": 0},
        {"winning_score": 10, "num_deals": 8},
        {"wild_twos": True},
    ],
)
def test_an_unsupported_rule_is_named(ruleset):
    with pytest.raises(records.RecordError, match=f"does not support .*{next(iter(ruleset))}"):
        read_json(egn_file(egn_deal(), ruleset=ruleset))


def match_of(game, count):
    return json.dumps({"games": [{"gameData": game}] * count})


REFUSED = {
    "empty": b" \r\n",
    "binary_egn": b"\x01\x0a\x14Euchre Game Notation\x12\x031.4",
    "unknown_format": b"\x89PNG\r\n\x1a\n\x00\x00",
    "too_large": b" " * records.MAX_BYTES + b"{}",
    "too_deep": b"[" * 100_000,
    "too_deep, though valid": '{"deals":[],"views":' + "[" * 32 + "]" * 32 + "}",
    "invalid_json": json.dumps(egn_file(egn_deal()))[:-9],
    "number_too_long": '{"deals":' + "9" * 5000 + "}",
    "repeated_key": '{"deals":[],"deals":[1]}',
    "unknown_version": json.dumps(egn_file() | {"version": "2.0"}),
    "wrong_value": json.dumps(egn_file(initialScore=[-1, 0])),
    "missing_key": '{"fileType":"Euchre Game Notation"}',
    "list_too_long": json.dumps(egn_file(*[{}] * 101)),
    "too_many_deals": match_of(egn_file(*[{}] * 100), 11),
    "too_many_deals, in PTN": '[Dealer "N"]\n' * 1001,
    "no_games": match_of({}, 0),
    "damaged_text": "game1~standard",
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_refusal_names_its_cause(case):
    with pytest.raises(records.RecordError) as refusal:
        records.read(REFUSED[case])
    assert refusal.value.code == case.partition(",")[0]


def test_players_change_seats_in_a_match():
    record = records.read_file(SAMPLES / "match.emn")
    assert (record.title, record.suffix) == ("Club night", ".emn")
    assert [(game.players, game.score) for game in record.games] == [
        (("Åse", "Bo", "Cy", "Di"), (4, 0)),
        (("Åse", "Cy", "Bo", "Di"), (1, 0)),
    ]


def test_a_problem_in_a_match_names_its_game():
    record = records.read(match_of(egn_file(egn_deal(["s"])), 2))
    assert str(record.errors[1]).startswith("Game 2, deal 1, North: The call s")


@pytest.mark.slow
def test_damaged_files_are_read_or_refused():
    assert 100 < fuzzing.run(range(300)) < 280
