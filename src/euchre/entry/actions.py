"""Actions as people say them at a table, one at a time or as the history of a deal.

An illegal action is read like any other, so that a player is told why the rules refuse it, and not
that the words are unknown.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from euchre.entry import vocabulary
from euchre.entry.cards import (
    Mention,
    Setting,
    check_lettering,
    identify,
    mentions_at,
    not_a_card,
    skip_fillers,
)
from euchre.entry.vocabulary import Term
from euchre.entry.words import Word, plain, quote, split_words
from euchre.language import ENGLISH, N_, EuchreError, Translator
from euchre.rules import (
    Action,
    ActionKind,
    AmbiguousError,
    Phase,
    Suit,
    UnreadableError,
    View,
)
from euchre.rules.actions import (
    ALONE,
    BID_ALONE,
    CALL_LOW,
    CARDS_UNDER,
    DECLINE,
    DEFEND_ALONE,
    ORDER,
    ORDER_ALONE,
    PASS,
    REDEAL,
)
from euchre.rules.errors import quoted

_LONGEST_HISTORY = 5000
_ONE_WORD = {
    Term.PASS: PASS,
    Term.NO: PASS,
    Term.YES: ORDER,
    Term.DECLINE: DECLINE,
    Term.REDEAL: REDEAL,
    Term.DEFEND_ALONE: DEFEND_ALONE,
}
_VERBS = {
    Term.PLAY: ActionKind.PLAY,
    Term.DISCARD: ActionKind.DISCARD,
    Term.GIVE: ActionKind.GIVE,
    Term.GO_UNDER: ActionKind.GO_UNDER,
}
# Where a player is asked for cards that are not played, the cards alone are an answer.
_ASKED_FOR = {
    Phase.DISCARD: ActionKind.DISCARD,
    Phase.GIVE: ActionKind.GIVE,
    Phase.GO_UNDER: ActionKind.GO_UNDER,
}
_CALLING = (Phase.BLIND_CALL, Phase.SECOND_ROUND, Phase.NAME_TRUMP)


@dataclass(frozen=True)
class _Said:
    """An action that still lacks its cards, and where the words that say it end."""

    action: Action
    end: int
    cards: Sequence[Mention] = ()
    has_verb: bool = True


def setting_of(view: View, t: Translator) -> Setting:
    """In the first round, players name the bowers of the suit on offer."""
    is_on_offer = view.maker is None and view.phase is not Phase.SECOND_ROUND
    trump = view.upcard_suit if is_on_offer and view.rules.has_upcard else view.trump
    return Setting(t, view.rules, trump, view.hand)


def read_action(text: str, view: View, t: Translator = ENGLISH) -> Action:
    """The action that `text` means as an answer to `view`, legal or not."""
    words = split_words(text)
    try:
        return _read_action(text, words, view, t)
    except UnreadableError:
        apart = [
            Word(piece, word.typed, word.after_break and not index)
            for word in words
            for index, piece in enumerate(vocabulary.taken_apart(word.plain, t))
        ]
        with suppress(EuchreError):
            return _read_action(text, apart, view, t)
        raise


def _read_action(text: str, words: Sequence[Word], view: View, t: Translator) -> Action:
    if answer := _yes_or_no(words, view, t):
        return answer
    start = skip_fillers(words, 0)
    if start == len(words):
        raise _not_an_action(quoted(text))
    readings = list(_readings(words, start, view, t))
    whole = [said for said in readings if skip_fillers(words, said.end) == len(words)]
    if not whole:
        rest = skip_fillers(words, max((said.end for said in readings), default=start))
        if readings and view.phase is Phase.AUCTION and _trump_at(words, rest, view, t)[0]:
            problem = N_("Bid without {text}: the top bidder names trump after the auction.")
            raise UnreadableError("trump_in_a_bid", problem, text=quote(words[rest:]))
        if readings and any(_readings(words, rest, view, t)):
            problem = N_("{text} is more than one action: give one at a time.")
            raise UnreadableError("several_actions", problem, text=quoted(text))
        raise _unreadable(words, rest)
    said = whole[0]
    if not said.has_verb:
        said = replace(said, action=Action(_ASKED_FOR.get(view.phase, ActionKind.PLAY)))
    action = _with_cards(said.action, said.cards, words, setting_of(view, t))
    if action in (PASS, DECLINE):
        return DECLINE if DECLINE in view.legal_actions else PASS
    if action == ALONE and view.phase is Phase.DEFEND_ALONE:
        return DEFEND_ALONE
    return _complete(as_meant(action, view), words, view)


class History:
    """Reads a history a step at a time, since what a word means depends on the deal so far."""

    def __init__(self, text: str, t: Translator) -> None:
        self._words, self._t = split_words(text, _LONGEST_HISTORY), t
        self._at = skip_fillers(self._words, 0)
        self._mentioned: list[Mention] = []

    def has_more(self) -> bool:
        return self._at < len(self._words)

    def take(self, table: View) -> list[Action]:
        """The next action, or the next several cards if they are written as one."""
        said = next(_readings(self._words, self._at, table, self._t), None)
        if said is None:
            raise _unreadable(self._words, self._at)
        words, setting = self._words[self._at : said.end], setting_of(table, self._t)
        self._at = skip_fillers(self._words, said.end)
        self._mentioned += said.cards
        check_lettering(self._mentioned, self._t)
        if said.action.kind is ActionKind.PLAY and said.cards:
            return [_with_cards(said.action, [card], words, setting) for card in said.cards]
        return [_complete(_with_cards(said.action, said.cards, words, setting), words, table)]


def as_meant(action: Action, view: View) -> Action:
    """In the first round, "alone" and the upcard's suit are ways to order it up."""
    if view.phase is Phase.NAME_TRUMP and view.alone and action.kind is ActionKind.CALL:
        return replace(action, alone=False)  # the auction has settled that
    if view.phase is not Phase.FIRST_ROUND:
        return action
    if action.kind is ActionKind.CALL and action.suit is view.upcard_suit:
        return Action(ActionKind.ORDER, alone=action.alone)
    return ORDER_ALONE if action == ALONE else action


def read_trump(text: str, t: Translator = ENGLISH) -> Suit | None:
    """A suit, or None for no trump."""
    words = split_words(text)
    call, end = _trump_at(words, 0, None, t, after_verb=True)
    if call is None or end < len(words):
        raise UnreadableError(
            "unreadable_trump",
            N_("{text} is not a trump: write c, d, h or s, or n for no trump."),
            text=quoted(text),
        )
    return call.suit


def _yes_or_no(words: Sequence[Word], view: View, t: Translator) -> Action | None:
    """A yes, and the initials of yes and no, where the question has such an answer."""
    typed = " ".join(word.plain for word in words)
    is_offer = DECLINE in view.legal_actions
    if typed in ("n", plain(t("no"))[0]) and (is_offer or PASS in view.legal_actions):
        if view.phase is Phase.SECOND_ROUND and view.rules.no_trump:
            problem = N_("Is {text} a pass or no trump? Write p or nt.")
            raise AmbiguousError("pass_or_no_trump", problem, text=quote(words))
        return DECLINE if is_offer else PASS
    if typed in ("y", plain(t("yes"))[0]) or vocabulary.terms().get(typed) is Term.YES:
        offers = [action for action in view.legal_actions if action != DECLINE]
        if view.phase is Phase.FIRST_ROUND:
            return ORDER
        if is_offer and len(offers) == 1:
            return offers[0]
        if typed != "j":
            problem = N_("{text} does not say which: give one of the choices.")
            raise AmbiguousError("yes_to_what", problem, text=quote(words))
    return None


def _readings(words: Sequence[Word], at: int, view: View, t: Translator) -> Iterator[_Said]:
    """The actions that may begin at `at`. While trump is open, `hearts` begins a bid first."""
    term, end = vocabulary.terms().at(words, at)
    if term in _ONE_WORD:
        yield _Said(_ONE_WORD[term], end)
    elif term in _VERBS:
        yield from _with_verb(_VERBS[term], words, end, t)
    else:
        cards, end = mentions_at(words, at, t)
        plays = [_Said(Action(ActionKind.PLAY), end, cards, has_verb=False)] if cards else []
        if cards and view.phase is Phase.GO_UNDER:
            plays += (
                replace(each, has_verb=False)
                for each in _with_verb(ActionKind.GO_UNDER, words, at, t)
            )
        bids = list(_auction_bids(words, at, view)) or list(_bids(words, at, view, t))
        yield from (*bids, *plays) if view.maker is None else (*plays, *bids)


def _with_verb(kind: ActionKind, words: Sequence[Word], at: int, t: Translator) -> Iterator[_Said]:
    """After a comma, a discard or a gift was face down, and the card that follows is led."""
    cards: list[Mention] = []
    start = end = at
    while len(cards) < (CARDS_UNDER if kind is ActionKind.GO_UNDER else 1):
        group, after = mentions_at(words, skip_fillers(words, end), t)
        if not group:
            break
        cards, end = cards + group, after
    is_face_down = Action(kind).is_secret and (not cards or words[start].after_break)
    if is_face_down:
        yield _Said(Action(kind), start)
    elif not cards and (rest := skip_fillers(words, start)) < len(words):
        raise not_a_card(words, rest)
    yield _Said(Action(kind), end, cards)


def _auction_bids(words: Sequence[Word], at: int, view: View) -> Iterator[_Said]:
    """`bid 4`, `four tricks`, `pepper`. Outside the auction, only what can be nothing else."""
    terms, is_auction = vocabulary.terms(), view.phase is Phase.AUCTION
    verb, after_verb = terms.at(words, at)
    here = after_verb if verb is Term.CALL else at
    term, end = terms.at(words, here)
    tricks = vocabulary.count(words[here].plain) if here < len(words) else None
    if term is Term.MOON or (term is Term.ALONE and is_auction):
        yield _Said(BID_ALONE, end)
    elif tricks is not None and (is_auction or here > at):
        term, end = terms.at(words, here + 1)
        if (
            term is Term.ALONE
            and tricks == view.rules.hand_size
            and not words[here + 1].after_break
        ):
            yield _Said(BID_ALONE, end)
        yield _Said(Action(ActionKind.BID, tricks=tricks), end if term is Term.TRICKS else here + 1)
    elif is_auction and here > at and here == len(words):
        problem = N_("{text} is ambiguous: add the number of tricks, like bid 3.")
        raise AmbiguousError("missing_tricks", problem, text=quote(words[at:]))


def _bids(words: Sequence[Word], at: int, view: View, t: Translator) -> Iterator[_Said]:
    """A verb, a trump and "alone", any of which may be left out: `order hearts up, alone`."""
    terms = vocabulary.terms()
    verb, call, alone, end = None, None, False, at
    while (here := skip_fillers(words, end)) < len(words):
        term, after = terms.at(words, here)
        # Beyond a comma the next seat speaks, unless this bid could not end there.
        if here > at and any(word.after_break for word in words[end : here + 1]):
            lacks_suit = alone and call is None and view.phase is Phase.SECOND_ROUND
            goes_alone = term is Term.ALONE and view.phase is not Phase.BLIND_CALL
            if not lacks_suit and not goes_alone:
                break
        if term is Term.ALONE and not alone:
            alone = True
        elif term in (Term.ORDER, Term.CALL) and verb is None and call is None:
            verb = term
        elif term is Term.UP and (verb or call):
            pass
        elif call is None:
            start = after if term is Term.OF and here > at else here
            call, after = _trump_at(words, start, view, t, after_verb=verb is Term.CALL)
            # In `order hearts jack`, the first round needs no suit, and the card does.
            is_optional = here > at and verb is not Term.CALL and view.phase not in _CALLING
            if call is None or (is_optional and _begins_a_card(words, start, t)):
                call = None
                break
        else:
            break
        end = after
    if call:
        yield _Said(replace(call, alone=alone), end)
    elif verb is Term.CALL:
        if here < len(words) and not vocabulary.is_known(words[here].plain):
            read_trump(words[here].typed, t)
        raise _missing_suit(words[at:end], alone)
    elif verb or alone:
        yield _Said(Action(ActionKind.ORDER, alone=alone) if verb else ALONE, end)


def _begins_a_card(words: Sequence[Word], at: int, t: Translator) -> bool:
    """Whether the suit at `at` goes with the rank after it, which has no suit of its own."""
    return bool(mentions_at(words, at, t)[0]) and not mentions_at(words, at + 1, t)[0]


def _trump_at(
    words: Sequence[Word], at: int, view: View | None, t: Translator, *, after_verb: bool = False
) -> tuple[Action | None, int]:
    """The call of the trump that is named at `at`, if any, and where its name ends."""
    if at == len(words):
        return None, at
    term, end = vocabulary.terms().at(words, at)
    word = words[at].plain
    is_asked = after_verb or (view is not None and view.phase is Phase.NAME_TRUMP)
    if term in (Term.NO_TRUMP, Term.HIGH) or (word == "n" and is_asked):
        return Action(ActionKind.CALL), max(end, at + 1)
    if term is Term.LOW and view:
        return CALL_LOW, end
    if term is Term.NEXT and view and view.rules.has_upcard:
        return Action(ActionKind.CALL, suit=view.upcard_suit.same_colour), end
    suit = vocabulary.suits().get(word) or vocabulary.initials(ENGLISH).get(word)
    # A Norwegian k is kløver where a suit is asked for, and a king everywhere else.
    if suit is None and (after_verb or (view and view.phase in _CALLING)):
        suit = vocabulary.initials(t).get(word)
    return (Action(ActionKind.CALL, suit=suit), at + 1) if suit else (None, at)


def _with_cards(
    action: Action, cards: Sequence[Mention], words: Sequence[Word], setting: Setting
) -> Action:
    if action.kind not in _VERBS.values() or (action.is_secret and not cards):
        return action
    count = CARDS_UNDER if action.kind is ActionKind.GO_UNDER else 1
    if len(cards) != count:
        raise UnreadableError(
            "wrong_card_count",
            N_("{text} names the wrong number of cards: this action takes {count}."),
            text=quote(words),
            count=count,
        )
    return Action(action.kind, tuple(sorted(identify(card, setting) for card in cards)))


def _complete(action: Action, words: Sequence[Word], view: View) -> Action:
    if action == ALONE and view.phase is Phase.SECOND_ROUND and view.rules.has_loners:
        raise _missing_suit(words, alone=True)
    return action


def _missing_suit(words: Sequence[Word], alone: bool) -> AmbiguousError:
    return AmbiguousError(
        "missing_suit",
        N_("{text} is ambiguous: add the suit, like {example}."),
        text=quote(words),
        example=str(Action(ActionKind.CALL, suit=Suit.HEARTS, alone=alone)),
    )


def _unreadable(words: Sequence[Word], at: int) -> EuchreError:
    error = not_a_card(words, at)
    is_first = error.code == "unreadable_card" and error.fields["text"] == quote(words[at : at + 1])
    return _not_an_action(quote(words[at : at + 1])) if is_first else error


def _not_an_action(text: str) -> UnreadableError:
    return UnreadableError(
        "unreadable_action",
        N_("{text} is not an action: write a card like Jh, or a word like pass, order or call h."),
        text=text,
    )
