"""Records as people really keep them: pasted, quoted, edited by hand, or under odd rules."""

import base64
import json
import re

import pytest

from euchre import Card, Game, Rules, Seat, records
from euchre.records import Mark
from tests.records.helpers import (
    HANDS,
    SAMPLES,
    TRICKS,
    egn_deal,
    egn_file,
    read_deal,
    read_json,
    summary,
    swapped,
)


def text_of(name):
    odd = SAMPLES.with_name("as_kept") / name
    return (odd if odd.exists() else SAMPLES / name).read_text("utf-8")


def only_deal(text):
    (game,) = records.read(text).games
    (deal,) = game.deals
    return deal


def own_line():
    game = Game.start(Rules(), seed=1, dealer=3).after("order")
    while game.turn is not None:
        game = game.after(game.legal_actions[0])
    return str(game)


PLAIN_PTN = text_of("words-after.ptn").partition("Why")[0]
PASTES = {
    "words around": lambda text: f"Look at this one:\n\n{text}\n\nWhy did he play SA?\n- Bob\n",
    "quoted": lambda text: "Bob wrote:\n" + re.sub("(?m)^", "> ", text),
    "quoted twice": lambda text: re.sub("(?m)^", ">> ", text).replace("\n", "\r\n"),
    "fenced": lambda text: f"Here:\n```text\n{text}\n```\nThoughts?",
    "on one line": lambda text: " ".join(text.split()),
}


@pytest.mark.parametrize("paste", PASTES)
@pytest.mark.parametrize("name", ["trickster.ptn", "game.egn", "match.emn", "line"])
def test_a_paste_reads_like_the_file(name, paste):
    text = own_line() if name == "line" else text_of(name)
    assert summary(records.read(PASTES[paste](text))) == summary(records.read(text))


@pytest.mark.parametrize(
    "text",
    [
        text_of("words-after.ptn"),
        PLAIN_PTN + "I mean this trick:\nSA S9 ST H9",
        PLAIN_PTN.replace("DT HA", "DT HA  <- why?"),
        PLAIN_PTN.replace("DT HA", "DT HA\nThis is where it went wrong."),
        PLAIN_PTN.replace("SA S9 ST H9", "\x1b[31mSA S9 ST H9\x1b[0m\x00"),
        PLAIN_PTN.replace("Pass ♥", "Pass ♥\nI had to pick it up"),
        PLAIN_PTN.replace('[Dealer "S"]', '[Dealer "S"] that is me'),
    ],
)
def test_words_among_the_rows_are_passed_over(text):
    assert summary(records.read(text)) == summary(records.read(PLAIN_PTN))
    assert only_deal(text).points == (2, 0)


def test_a_row_with_a_mistake_is_not_taken_for_words():
    for row in ("SK CA CK HX", "SK CA XX YY"):
        assert only_deal(PLAIN_PTN.replace("SK CA CK HT", row)).errors


def test_a_second_document_is_not_taken_for_words():
    with pytest.raises(records.RecordError, match="damaged"):
        records.read(text_of("game.egn") * 2)


def test_no_alone_is_graded_under_that_rule():
    record = records.read(text_of("no-alone.ptn"))
    call = record.games[0].deals[0].decisions(Seat.SOUTH)[0]
    assert (list(map(str, call.view.legal_actions)), record.warnings) == (["pass", "order"], ())


def test_under_an_unknown_option_only_the_card_play_is_graded():
    read = records.read(text_of("no-alone.ptn").replace("noAlone", "wildTwos"))
    for record in (read, records.read(records.write(read))):
        call, discard, card, *_ = record.games[0].deals[0].decisions(Seat.SOUTH)
        assert (call.view, bool(discard.view), bool(card.view)) == (None, True, True)
        assert "wildTwos" in str(call.reason)
        assert "wildTwos" in str(card.assumptions[0])


@pytest.mark.parametrize("option", ["makerLeadsFirst", "noWatching"])
def test_the_record_names_the_leader(option):
    read = records.read(text_of("maker-leads.ptn").replace("makerLeadsFirst", option))
    for record in (read, records.read(records.write(read))):
        (deal,) = record.games[0].deals
        first = deal.positions[-1].tricks[0]
        assert (first.leader, first.cards[0], deal.errors) == (Seat.SOUTH, Card("9h"), ())


def test_a_leader_that_no_rule_explains_is_an_error():
    (error,) = only_deal(PLAIN_PTN.replace('[Play "W"]', '[Play "N"]')).errors
    assert str(error).endswith("[Play] has North lead, but under the record's rules West does.")


def test_low_no_trump_is_named_and_high_is_no_trump():
    text = text_of("low-no-trump.ptn")
    assert "does not support this record's rule allowLowNotrump" in str(only_deal(text).errors[0])
    high = only_deal(text.replace("NT↓", "NT↑"))
    assert (str(high.moves[4].action), high.errors) == ("call n", ())


@pytest.mark.parametrize(
    ("name", "warnings"), [("go-under-unrecorded.egn", ["went_under"]), ("farmers-swap.egn", [])]
)
def test_a_swap_with_the_kitty_is_worked_out(name, warnings):
    read = records.read(text_of(name))
    for record in (read, records.read(records.write(read))):
        (deal,) = record.games[0].deals
        assert (deal.errors, [each.code for each in deal.warnings]) == ((), warnings)
        assert (Seat.WEST, "go under 9d Td 9h") in [(s, str(action)) for s, action in deal.moves]
        assert all(each.view for each in deal.decisions())
        assert deal.playable(len(deal.moves)).outcome == deal.outcome


def test_a_wrong_card_is_no_swap_for_a_hand_without_low_cards():
    deal = egn_deal(tricks=swapped({"Qc": "Qd"}), hands=HANDS, discard="9c")
    assert read_deal(deal, ruleset={"go_under": True}).errors[0].code == "card_not_held"


def shown_by_the_replayer(record):
    """Each mark's symbol, by the card that EGN's replayer puts it on."""
    play = json.loads(records.write(record))["deals"][0]["phases"][1]
    return {
        play["tricks"][int(key) // 4][int(key) % 4]: [text.split()[0] for text in texts]
        for key, texts in play["playAnnotations"].items()
    }


def test_marks_in_a_lone_hand_show_on_their_cards():
    record = records.read(text_of("lone-marks.egn"))
    assert shown_by_the_replayer(record) == {"Qd": ["[?]"], "Ks": ["[??]"], "As": ["[??]"]}
    index = {str(move.action): i for i, move in enumerate(record.games[0].deals[0].moves)}
    marks = {"Qd": None, "Ks": Mark("!", "Fine."), "Qs": Mark("?!", "Last.")}
    for start in (record, records.read(records.write(record))):
        marked = start.marked({(0, 0, index[card]): mark for card, mark in marks.items()})
        assert shown_by_the_replayer(marked) == {"Ks": ["[!]"], "As": ["[??]"], "Qs": ["[?!]"]}
        (deal,) = records.read(records.write(marked)).games[0].deals
        assert not any(map(deal.comments, range(len(deal.moves))))


def packed(bits):
    bits += "0" * (-len(bits) % 8)
    return base64.urlsafe_b64encode(int(bits, 2).to_bytes(len(bits) // 8)).decode().rstrip("=")


def test_a_packed_deal_without_a_version_is_read():
    deal = only_deal(text_of("packed-v0.egn"))
    assert (deal.positions[-1].upcard, deal.positions[-1].maker) == (Card("Jd"), Seat.WEST)
    deck, bits = [rank + suit for rank in "9TJQKA" for suit in "shcd"], "11" + "00001" + "0010"
    for card in (card for trick in TRICKS for card in trick):
        bits += format(deck.index(card), f"0{(len(deck) - 1).bit_length()}b")
        deck.remove(card)
    assert read_deal(packed(bits)).moves == read_deal(egn_deal()).moves
    like_version_1 = read_deal(packed("00" + "01000" + "0000" + "00000000" + "0"))
    assert (like_version_1.points, like_version_1.positions[0].upcard) == ((0, 0), Card("Js"))
    assert "damaged, or in a newer version" in str(read_deal(packed("0100" + "1" * 99)).errors[0])


@pytest.mark.parametrize(
    ("key", "typed"),
    [
        ("initialScore", "startingScore"),
        ("playerCards", "hands"),
        ("discard", "discards"),
        ("std", "stick_the_dealer"),
    ],
)
def test_an_unknown_key_is_named_with_the_likely_one(key, typed):
    deal = egn_deal(hands=HANDS, discard="9c")
    text = json.dumps(egn_file(deal, deal, ruleset={"std": False})).replace(
        f'"{key}"', f'"{typed}"'
    )
    assert list(map(str, records.read(text).warnings)) == [
        f"The key '{typed}' is unknown, and ignored. Should it be {key}?"
    ]


def test_an_unknown_key_of_a_match_is_named():
    (warning,) = records.read(text_of("match.emn").replace('"title"', '"titel"', 1)).warnings
    assert "Should it be title?" in str(warning)


@pytest.mark.parametrize("name", ["trickster.ptn", "game.egn"])
def test_one_stray_byte_spoils_only_itself(name):
    data = text_of(name).encode()
    (game,) = records.read(data.replace(b'"Bo"', '"Bø"'.encode("cp1252"))).games
    assert game.players[:2] == ("Åse", "Bø")
    assert [deal.points for deal in game.deals] == [
        deal.points for deal in records.read(data).games[0].deals
    ]


def test_other_head_counts_are_refused_in_a_sentence():
    with pytest.raises(records.RecordError, match="only for the usual four-handed game"):
        read_json(egn_file(ruleset={"num_players": 3}))
