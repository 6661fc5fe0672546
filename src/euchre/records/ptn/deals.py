"""One record of Trickster's PTN as a transcript."""

from dataclasses import replace

from euchre.language import N_, EuchreError, Message
from euchre.records.fields import Field
from euchre.records.problems import RecordError, unsupported_rule
from euchre.records.ptn.tags import Tags
from euchre.records.replay.transcript import (
    NO_TRUMP,
    ORDER,
    PASS,
    Course,
    Exchange,
    Transcript,
    Words,
)
from euchre.records.replay.walk import Walk
from euchre.rules import JOKER, Action, Card, Phase, Rules, Seat, Suit
from euchre.rules.cards import ALL_CARDS
from euchre.rules.state import State
from euchre.rules.typed import normalise

_NO_CARD = "-"
_SUIT_ORDER = "SHDCJ"  # The fifth is the jokers' own.
_MAX_CARDS, _MAX_CALLS, _MAX_TRICKS, _MAX_EXCHANGES = 10, 8, 10, 4
_CALLS = {"pass": PASS, "p": PASS, "nt": NO_TRUMP, "nt↑": NO_TRUMP, "n": NO_TRUMP} | {
    word: suit.value for suit in Suit for word in (suit.value, suit.name.lower())
}


def read_deal(tags: Tags, rules: Rules) -> Transcript:
    transcript, rows = _opening(tags, rules), _rows(tags)
    state = first_lead(transcript, rules)
    if not _leads_as_named(state, tags):
        raise RecordError(
            "wrong_leader",
            N_("[Play] has {named} lead, but under the record's rules {seat} does."),
            named=named_leader(tags),
            seat=state.turn,
        )
    return replace(transcript, course=replace(transcript.course, tricks=_tricks(state, rows)))


def leader_fits(tags: Tags, rules: Rules) -> bool:
    """Whether the seat that the record names as the first leader is the one that `rules` name."""
    try:
        return _leads_as_named(first_lead(_opening(tags, rules), rules), tags)
    except EuchreError:
        return True  # It is reported when the deal is read.


def _opening(tags: Tags, rules: Rules) -> Transcript:
    """The deal up to the first lead."""
    dealer = Seat.parse(tags.text("Dealer") or tags.required("Deal").value.partition(":")[0])
    upcard = _cards(tags.required("Undealt").value, "Undealt", most=len(ALL_CARDS))[0]
    course = _with_exchanges(tags, Course(*_auction(tags, dealer, Card(upcard))), dealer)
    transcript = Transcript(dealer, upcard, _hands(tags), course)
    if rules.defend_alone and len(rows := _rows(tags)) > 1:
        return replace(transcript, course=_with_lone_defender(transcript, rules, rows[0]))
    return transcript


def _leads_as_named(state: State, tags: Tags) -> bool:
    leader = named_leader(tags)
    if leader is None or state.phase is not Phase.PLAY:
        return True
    return state.turn is (state.next_active(leader) if leader in state.sitting_out else leader)


def named_leader(tags: Tags) -> Seat | None:
    return Seat.parse(tags.text("Play")) if tags.text("Play") else None


def _wrong(name: str, value: str, wanted: str) -> RecordError:
    return Field(value, f"[{name}]").wrong(Message(wanted))


def _card(word: str) -> str:
    """Suit, then rank: `HJ` is the jack of hearts, and `JH` the high joker."""
    return str(JOKER if word.upper() == "JH" else Card(word))


def _cards(text: str, name: str, most: int = _MAX_CARDS) -> Words:
    letters = normalise(text).replace(" ", "").replace("10", "t")
    if not letters or len(letters) % 2 or len(letters) > 2 * most:
        raise _wrong(name, text, N_("a list of cards"))
    return tuple(_card(letters[start : start + 2]) for start in range(0, len(letters), 2))


def _clockwise(first: Seat) -> list[Seat]:
    return [Seat((first + offset) % len(Seat)) for offset in range(len(Seat))]


def _hands(tags: Tags) -> tuple[Words, ...]:
    if not (text := tags.text("Deal")):
        return ((),) * len(Seat)
    first, _, rest = text.partition(":")
    written = rest.replace("10", "T").split()
    if len(written) != len(Seat) or any(hand.count(".") >= len(_SUIT_ORDER) for hand in written):
        raise _wrong("Deal", text, N_("a seat and four hands"))
    hands = {}
    for seat, hand in zip(_clockwise(Seat.parse(first)), written, strict=True):
        groups = zip(_SUIT_ORDER, hand.replace(_NO_CARD, "").split("."), strict=False)
        letters = "".join(suit + rank for suit, ranks in groups for rank in ranks)
        hands[seat] = _cards(letters, "Deal") if letters else ()
    return tuple(hands[seat] for seat in Seat)


def _auction(tags: Tags, dealer: Seat, upcard: Card) -> tuple[Words, bool]:
    """The calls up to the one that makes trump, and whether that is alone."""
    auction = next(iter(tags.all("Auction")), None)
    if auction is None or not auction.rows:
        return (), False
    text = normalise(" ".join(word for row in auction.rows for word in row))
    words = text.replace(" alone", "alone").split()
    fillers = next((index for index, word in enumerate(words) if word != _NO_CARD), 0)
    if Seat((Seat.parse(auction.value) + fillers) % len(Seat)) != dealer.left:
        raise _wrong("Auction", auction.value, N_("the seat left of the dealer"))
    calls: list[str] = []
    for word in [word for word in words if word != _NO_CARD][:_MAX_CALLS]:
        if word.startswith("nt↓"):
            raise unsupported_rule("allowLowNotrump (NT↓)")
        call = _CALLS.get(word.removesuffix("alone"))
        if call is None:
            raise _wrong("Auction", word, N_("Pass or a suit"))
        if call != PASS:
            is_order = len(calls) < len(Seat) and call == (upcard.suit or Suit.SPADES)
            alone = word.endswith("alone") or "alone" in tags.text("Contract").lower()
            return (*calls, ORDER if is_order else call), alone
        calls.append(call)
    return tuple(calls), False


def _moved(tags: Tags, name: str, seat_count: int) -> list[tuple[list[Seat], Words]]:
    moved = []
    for tag in tags.all(name):
        *seats, cards = tag.value.split(":")
        if len(seats) != seat_count:
            raise _wrong(name, tag.value, N_("seats and cards with colons between"))
        moved.append(([Seat.parse(seat) for seat in seats], _cards(cards, name)))
    return moved


def _with_exchanges(tags: Tags, course: Course, dealer: Seat) -> Course:
    exchanges, discard = [], None
    for (seat,), cards in _moved(tags, "CardsRemoved", 1):
        if len(cards) > 1:
            exchanges.append(Exchange(seat, seat, cards))
        elif seat == dealer and discard is None and ORDER in course.calls:
            discard = cards[0]
        else:
            exchanges.append(Exchange(seat, seat.partner, cards))
    for (seat,), cards in _moved(tags, "CardsAdded", 1):
        if len(cards) > 1 or seat != dealer:
            exchanges.append(Exchange(None, seat, cards))
    for (sender, receiver), cards in _moved(tags, "CardsPassed", 2):
        exchanges.append(Exchange(sender, receiver, cards))
    if len(exchanges) > _MAX_EXCHANGES:
        raise RecordError("impossible_exchange", N_("Too many cards change hands."))
    return replace(course, discard=discard, exchanges=tuple(exchanges))


def _rows(tags: Tags) -> list[dict[Seat, str]]:
    """Each trick's cards by seat: the columns stay fixed, whoever leads."""
    leader = named_leader(tags)
    if leader is None:
        return []
    rows = tags.required("Play").rows
    if len(rows) > _MAX_TRICKS or any(len(row) > len(Seat) for row in rows):
        longest = max(rows, key=len)
        raise _wrong("Play", " ".join(longest), N_("five rows of four cards"))
    return [
        {
            seat: _cards(word, "Play", most=1)[0]
            for seat, word in zip(_clockwise(leader), row, strict=False)
            if word not in (_NO_CARD, "*")
        }
        for row in rows
    ]


def first_lead(transcript: Transcript, rules: Rules) -> State:
    # A walk stops short of what is only implied, so it is given a card to reach.
    course = replace(transcript.course, tricks=(("Xx",),))
    walk = Walk(replace(transcript, course=course), rules)
    return next((step.state for step in walk.steps if step.is_play), walk.state)


def _with_lone_defender(transcript: Transcript, rules: Rules, trick: dict[Seat, str]) -> Course:
    """A lone defender shows in the play: the partner's column is empty."""
    maker = first_lead(transcript, rules).maker
    if maker is not None:
        playing = [seat for seat in trick if seat.team is not maker.team]
        if len(playing) == 1:
            return replace(transcript.course, lone_defender=playing[0])
    return transcript.course


def _tricks(state: State, rows: list[dict[Seat, str]]) -> tuple[Words, ...]:
    tricks = []
    for number, row in enumerate(filter(None, rows), start=1):
        waiting, trick = dict(row), []
        while state.phase is Phase.PLAY and state.turn in waiting and len(state.tricks) < number:
            trick.append(waiting.pop(state.turn))
            state = state.after(Action.parse(trick[-1]))
        if waiting and state.phase is Phase.PLAY and len(state.tricks) + 1 >= number:
            raise RecordError(
                "out_of_turn",
                N_("{seat} plays out of turn in trick {number}."),
                seat=next(iter(waiting)),
                number=number,
            )
        # Cards that come after a gap or the end are kept, for the replay to report.
        tricks.append((*trick, *waiting.values()))
    return tuple(tricks)
