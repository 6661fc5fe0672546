import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from euchre import AmbiguousError, Card, EuchreError, Rules, View, entry
from euchre.entry import Setting
from euchre.language import ENGLISH, translator
from euchre.rules.cards import ALL_CARDS

NORWEGIAN = translator("nb")
WORDS = "of the and , / x kd k d ♠ ♥ hearts jack 10 AK order alone call next play discard ess 2"


@pytest.mark.parametrize("t", [ENGLISH, NORWEGIAN])
def test_every_card_is_read_as_it_is_written_printed_and_spoken(t):
    for card in ALL_CARDS:
        for typed in (str(card), card.symbol, card.name(ENGLISH), card.name(NORWEGIAN)):
            assert entry.read_card(typed, Setting(t)) is card, typed
    for between in ("", " ", ", "):
        assert entry.read_cards(between.join(map(str, ALL_CARDS)), Setting(t)) == ALL_CARDS


@pytest.mark.parametrize(
    ("held", "meant"), [("Kd 9s", "Kd"), ("Qc 9s", "Qc"), ("9s", "Kd"), ("", "Kd")]
)
def test_a_norwegian_kd_is_the_card_that_is_held(held, meant):
    assert entry.read_card("kd", Setting(NORWEGIAN, held=Card.parse_many(held))) is Card(meant)


def test_kd_is_asked_about_where_it_may_be_either():
    both = Card.parse_many("Kd Qc")
    assert entry.read_card("kd", Setting(ENGLISH, held=both)) is Card("Kd")
    with pytest.raises(AmbiguousError, match="'kd' the ruter konge or the kløver dame"):
        entry.read_card("kd", Setting(NORWEGIAN, held=both))
    with pytest.raises(AmbiguousError, match="'kd'"):
        entry.read_cards("re kd k9", Setting(NORWEGIAN))


def test_initials_of_suits_count_only_in_their_own_language():
    assert entry.read_cards("re k9 hkn sd", Setting(NORWEGIAN)) == Card.parse_many("Ad 9c Jh Qs")
    with pytest.raises(EuchreError, match="'k9'"):
        entry.read_card("k9")


def test_the_two_of_spades_is_the_joker_where_there_is_one():
    for typed in ("2s", "2♠", "two of spades", "spar to"):
        assert entry.read_card(typed, Setting(rules=Rules(joker=True))) is Card("B")


def test_a_bower_needs_a_trump():
    with pytest.raises(AmbiguousError, match="'Left bower' names no card"):
        entry.read_card("Left bower")


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(WORDS.split()) | st.text(max_size=3), max_size=6).map(" ".join))
def test_any_text_is_read_or_refused_in_a_sentence(text):
    start = View.from_facts(seat=None, dealer=0, upcard="9h")
    for read in (
        lambda: entry.read_cards(text, Setting(NORWEGIAN)),
        lambda: entry.read_action(text, start, NORWEGIAN),
        lambda: entry.read_history(text, start, NORWEGIAN),
    ):
        try:
            assert read() is not None
        except EuchreError as error:
            refusal = error.describe(NORWEGIAN)
        else:
            continue
        assert "{text}" not in refusal
