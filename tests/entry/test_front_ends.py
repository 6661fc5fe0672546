"""One table of typed words, run through everything that reads them."""

import json
from urllib.parse import parse_qsl, urlencode

import pytest

from euchre import Action, Card, EuchreError, Rules, View, coach
from euchre.cli.terminal.entries import read_action
from euchre.language import LANGUAGES, translator
from euchre.web.study.advice.draft import Draft

HAND = "Jh Jd Qs Ah Qd"
TURNED_DOWN = "pass, pass, pass, pass"
# What East or West says with a nine of hearts up: the history before it, its meaning, its words.
BIDS = [
    ("", "pass", "p; PASS!; I pass; turn it down; turn down; no; nei; passer; snu den"),
    ("", "order", "order hearts; pick up hearts; pick it up; assist; order it up; ♥️; h; yes"),
    ("", "order", "order hearts up; ta den opp; ta opp; ta opp hjerter; be giveren ta opp; ja"),
    ("", "order alone", "going alone; loner; order, alone; alone in hearts; I'll go alone"),
    ("", "order alone", "ta opp alene; ta den opp og gå alene; gaa alene; alene i hjerter"),
    (TURNED_DOWN, "call d", "next; call next; make it diamonds; ♢; meld ruter; ruter er trumf"),
    (TURNED_DOWN, "call c", "clubs; c; klover; KLOEVER; kløver; klo\u0308ver; call-c"),
    (TURNED_DOWN, "call s alone", "alone in spades; spades, alone; alone, spades; s alone"),
    (TURNED_DOWN, "call s alone", "spar alene; alene i spar; meld spar og gå alene"),
    (TURNED_DOWN, "call d alone", "next alone; alone in next"),
]
# With hearts as trump.
CARDS = [
    ("Jh", "right; right bower; the right bower; høyre bauer; hoyre bower; høyrebauer"),
    ("Jh", "the jack of hearts; hearts jack; J of hearts; jack hearts; J ♥; hJ; ＪＨ"),
    ("Jh", "hjerterknekt; hjerter knekt; knekt i hjerter; ♥Kn; Kn♥; hjerterknekten"),
    ("Jd", "left; left bower; venstre bauer; ruterknekt; J♦️"),
    ("Qs", "♠D; D♠; spar dame; spardame; spar D; queen of spades; a queen of spades"),
    ("Ah", "♥E; hjerter ess; hjerteress; A♡; ace-of-hearts; ace of trump; trumfess"),
]
HANDS = [
    "jack of hearts, jack of diamonds, queen of spades, ace of hearts and queen of diamonds",
    "hjerter knekt, ruter knekt, spar dame, hjerter ess og ruter dame",
    "right, left, ace of hearts, queen of spades & queen of diamonds",
    "♠Q ♥AJ ♦QJ",
    "♠Q♥AJ♦QJ",
    "♠ D ♥ E Kn ♦ D Kn",
    "Q♠ AJ♥ QJ♦",
    "S:Q H:AJ D:QJ",
    "spades queen, hearts ace and jack, diamonds queen, jack",
    "ace and jack of hearts, queen and jack of diamonds, spades queen",
    "hearts jack, jack diamonds, queen of spades hearts ace Qd",
    "JhJdQsAhQd",
    "J h J d Q s A h Q d",
]


def each(table):
    return [(*row[:-1], typed) for row in table for typed in row[-1].split("; ")]


def by_library(t, **fields):
    return coach.view_from(upcard="9h", translator=t, **fields)


def by_address(t, **fields):
    draft = Draft.from_query({"upcard": "9h", **{k: str(v) for k, v in fields.items()}}, t)
    assert Draft.from_query(dict(parse_qsl(draft.query)), t) == draft
    return draft.view


@pytest.fixture(params=LANGUAGES)
def t(request):
    return translator(request.param)


@pytest.fixture(params=["library", "address", "advise"])
def read(request, cli, monkeypatch, t):
    """A position from its typed parts, by one of the front ends that take one."""

    class AskedError(BaseException):
        pass

    def stop(view, *_, **__):
        raise AskedError(view)

    def by_command(t, **fields):
        flags = [f"--{name}={value}" for name, value in fields.items()]
        try:
            result = cli("advise", "--upcard", "9h", "--lang", t.language, *flags)
        except AskedError as asked:
            return asked.args[0]
        raise EuchreError("refused", "{text}", text=result.stderr)

    monkeypatch.setattr(coach, "advise", stop)
    front_end = {"library": by_library, "address": by_address, "advise": by_command}[request.param]
    return lambda **fields: front_end(t, **fields)


def test_bids_at_the_prompt(t):
    for before, meaning, typed in each(BIDS):
        view = View.from_facts(seat=0, dealer=3, upcard="9h", hand=HAND, history=before)
        assert str(read_action(typed, view, t)) == meaning, typed


def test_cards_at_the_prompt(t):
    facts = {"dealer": 3, "upcard": "9h"}
    lead = View.from_facts(seat=0, hand=HAND, history="order, discard", **facts)
    discard = View.from_facts(seat=3, hand=f"{HAND} 9h", history="order", **facts)
    for card, typed in each(CARDS):
        for verb in ("", "play ", "spill "):
            assert read_action(verb + typed, lead, t) == Action.parse(card), typed
        for verb in ("", "discard ", "legg bort ", "kast "):
            assert read_action(verb + typed, discard, t) == Action.parse(f"discard {card}"), typed


def test_the_prompt_takes_words_that_are_run_together(t):
    view = View.from_facts(seat=0, dealer=3, upcard="9h", hand=HAND, history=TURNED_DOWN)
    for typed in ("salone", "sparalene", "Callspadesalone"):
        assert str(read_action(typed, view, t)) == "call s alone"
    with pytest.raises(EuchreError, match="'is' is not"):
        read_action("is", view, t)


def test_bids_in_a_history(read):
    for before, meaning, typed in each(BIDS):
        after = "" if meaning == "pass" else ", Ac"
        seen = read(hand=HAND, position=2, history=f"{before}, {typed}{after}")
        assert str(seen.history[before.count("pass")].action) == meaning, typed


def test_cards_in_a_history_and_in_a_hand(read):
    for card, typed in each(CARDS):
        seen = read(hand=f"9c Tc Qc Kc, {typed}", position=1, history="")
        assert Card(card) in seen.hand, typed
        seen = read(hand="9c Tc Qc Kc Ac", position=2, history=f"order {typed}")
        assert seen.trick.cards == (Card(card),), typed


def test_hands(read):
    for typed in HANDS:
        assert read(hand=typed, position=1).hand == tuple(sorted(Card.parse_many(HAND))), typed


def test_cards_and_hands_to_solve(cli, t):
    def legal(hands):
        result = cli("solve", f"{hands} trumf hjerter", "--json", "--lang", t.language)
        return set(json.loads(result.stdout)["cards"])

    assert legal(f"{HAND} / ♣AKQJ10 / - / ♠AKJ109") == set(HAND.split())
    lines = [f"{typed} / 9c / Tc / Qc" for _, typed in each(CARDS)]
    lines += [f"{typed} | ♣AKQJ10 | - | ♠AKJ109" for typed in HANDS]
    result = cli("solve", "-", "--trump=♥", "--json", "--lang", t.language, input="\n".join(lines))
    found = [set(json.loads(line)["cards"]) for line in result.stdout.splitlines()]
    assert found == [{card} for card, _ in each(CARDS)] + [set(HAND.split())] * len(HANDS)


@pytest.mark.parametrize(
    "history",
    [
        "order, Ac Qs 9c Tc / Kc",
        "order | Ac, Qs, 9c and Tc | Kc",
        "ta opp. kløver ess, spar dame, kløver ni og ti / kløver konge",
        "order AcQs9cTc Kc",
    ],
)
def test_tricks_may_be_set_apart(read, history):
    seen = read(hand="Jh Jd Ah Qd", position=2, history=history)
    assert seen.played == Card.parse_many("Ac Qs 9c Tc Kc")


def test_positions_scores_and_presets(read):
    history = {1: "", 2: "p", 3: "p p", 4: "p p p"}
    positions = [
        (1, "1; eldest; first seat; left of the dealer; forhånd; førstehånd"),
        (2, "2nd; the dealer's partner; giverens makker"),
        (3, "third; right of dealer; tredje"),
        (4, "4; dealer; The Dealer; giver; giveren"),
    ]
    for number, typed in each(positions):
        seen = read(hand=HAND, position=typed, history=history[number])
        assert (seen.seat - seen.dealer - 1) % 4 + 1 == number, typed


@pytest.mark.parametrize("front_end", ["advise", "address"])
def test_scores_and_presets(cli, front_end):
    for rules, score in [("Britisk", "9 til 6"), ("british", "9–6"), (" BRITISH ", "9:6")]:
        fields = {"hand": HAND, "upcard": "9h", "position": "1", "rules": rules, "score": score}
        if front_end == "address":
            seen = Draft.from_query(dict(parse_qsl(urlencode(fields)))).view
        else:
            flags = [f"--{name}={value}" for name, value in fields.items()]
            output = cli("advise", *flags, "--samples", 128, "--json").stdout
            seen = View.parse(json.loads(output)["position"])
        assert (seen.rules, seen.score) == (Rules.preset("british"), (9, 6))


@pytest.mark.parametrize(
    ("field", "typed", "blamed"),
    [
        ("hand", "jack of hearts, Jd, Qs, Ah and nine of clbs", "'clbs'"),
        ("hand", "jack of hearts, Jd, Qs, Ah and Nien of clubs", "'Nien'"),
        ("hand", "Jh Jd Qs Ah ♦Z", "'♦Z'"),
        ("hand", "Jh Jd King Ah Qd", "'King'"),
        ("hand", "Jh Jd Qs Ah hjerter", "'hjerter'"),
        ("hand", "Jh Jd Qs Ah 2s", "'2s'"),
        ("history", "Odrer up", "'Odrer'"),
        ("history", "order, play ace of clbs", "'clbs'"),
        ("history", "p p p p call Harts", "'Harts'"),
        ("history", "p p p p Going alone", "'Going alone'"),
        ("position", "Deeler", "'Deeler'"),
    ],
)
def test_an_error_quotes_the_word_that_is_wrong(read, field, typed, blamed):
    with pytest.raises(EuchreError, match=blamed):
        read(**{"hand": HAND, "position": 1, field: typed})
