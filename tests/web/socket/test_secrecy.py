"""Every byte sent to two seats and a watcher, held against what each of them may know."""

import json
import random
import re
from functools import cache
from itertools import accumulate

import pytest

from euchre.language import LANGUAGES, translator
from euchre.rules import JOKER, ActionKind, Deal, Game, Phase, Rules, Seat
from euchre.tables import events
from euchre.tables.fold import fold
from euchre.web.routes import home
from tests.web.logs import stored_log
from tests.web.people import play, seat_friends

EVERY_HOUSE_RULE = {
    "preset": "british",
    "farmers_hand": "on",
    "ace_no_face": "on",
    "go_under": "mixed",
    "partners_best": "on",
    "no_trump": "on",
    "deck_size": "32",
}
GAMES = {
    "standard": {},
    "every house rule": EVERY_HOUSE_RULE,
    **{form: {"form": form, "num_deals": "3"} for form in ("two", "three", "six")},
    "bid": {"form": "bid", "num_deals": "3", "partners_best": "on", "low_no_trump": "on"},
}


def may_know(deal, seat):
    """Worked out from the cards and the actions alone, so as not to trust `View`."""
    known = {deal.upcard} - {None}
    if seat is not None and deal.phase is not Phase.BLIND_CALL:
        known.update(deal.dealt[seat])
    for mover, action in deal.history:
        if action.kind in (ActionKind.PLAY, ActionKind.GO_UNDER):
            known.update(action.cards)
        if action.kind is ActionKind.GO_UNDER and mover == seat:
            known.update(deal.kitty[1:4])
        if action.kind is ActionKind.GIVE and seat in mover.partners:
            known.update(action.cards)
        if action.kind is ActionKind.REDEAL:
            known.update(deal.dealt[mover])
    return known


@cache
def spellings(rules):
    """A pattern for each card as a word, a symbol, and a name in any language."""
    words = {}
    for card in rules.deck:
        names = [card.name(translator(language)) for language in LANGUAGES]
        # The house rules and the blind call name the joker without saying where it is.
        words |= dict.fromkeys([str(card), card.symbol, *([] if card is JOKER else names)], card)
    words = {word: card for word, card in words.items() if word.lower() != "joker"}
    # "As" is the ace of spades, except where it starts a phrase.
    any_word = "|".join(map(re.escape, words))
    return re.compile(rf"(?<!\w)(?!As [a-z]{{3}})({any_word})(?!\w)"), words


def cards_in(text, rules):
    pattern, words = spellings(rules)
    return {words[word] for word in pattern.findall(text)}


def secrets_in(state):
    devices = state.people.named
    under_way = state.shuffles[-1] if state.turn is not None else None
    shuffles = [shuffle.secret for shuffle in (state.upcoming, under_way) if shuffle]
    return [*shuffles, str(state.options.bot_seed), *devices]


def leaks(frames, seat, log):
    """The cards and secrets in these frames that `seat` should not have had when they came."""
    states = list(
        accumulate(log[1:], lambda state, event: fold([event], state), initial=fold(log[:1]))
    )
    found = []
    for frame in frames:
        message = json.loads(frame)
        if message["type"] == "state":
            state = states[message["sequence"] - 1]
        known = may_know(state.game.deal, seat) if state.game else set()
        found += cards_in(frame, state.options.rules) - known
        found += [secret for secret in secrets_in(state) if secret in frame]
    return found


def play_and_record(server, person, choose, **form):
    seats = seat_friends(person(server), [person(server, accept_language="nb")], **form)
    seats.append(person(server).visit(seats[0].path))
    play(seats, choose)
    log = stored_log(server.database, seats[0].path)
    for seat in seats:
        assert leaks(seat.frames, seat.state["you"], log) == []
    return seats, log


@pytest.mark.parametrize("name", GAMES)
def test_nobody_is_sent_a_card_or_a_secret_too_early(server, person, name):
    (south, _, _), log = play_and_record(server, person, random.Random(1).choice, **GAMES[name])
    assert leaks(south.frames, None, log), "the search must find South's cards in South's frames"


def test_nor_in_a_blind_call_a_swap_a_gift_or_a_discard(start_server, person, monkeypatch):
    hands = ["9c 9d 9h Ac Ad", "Tc Td Th Kc Kd", "Jh Jd Ah Kh Qh", "Qc Qd Qs Ks As"]
    rules = Rules.preset("british", go_under="clean", partners_best=True, num_deals=1)
    deal = Deal.from_cards(hands, "B Jc Js Ts 9s", Seat.SOUTH, rules)
    fixed = home.TableOptions(rules, "beginner", start=Game.from_deal(deal))
    monkeypatch.setattr(home, "_options", lambda form, seed: fixed)

    def boldest(actions):
        return next((word for word in actions if word != "decline"), actions[0])

    _, log = play_and_record(start_server(), person, boldest)
    words = {event.action.split()[0] for event in log if isinstance(event, events.Acted)}
    assert {"call", "go", "alone", "give", "discard"} <= words


def test_nor_in_a_page_or_a_refusal(server, person):
    people = [person(server) for _ in range(3)]
    seats = seat_friends(people[0], people[1:2])
    seats.append(people[2].visit(seats[0].path))
    play(seats, until=lambda state: state["can"]["act"])
    path = seats[0].path
    state = fold(stored_log(server.database, path))
    rules, deck = state.options.rules, " ".join(map(str, state.options.rules.deck))
    for visitor, seat in zip(people[1:], seats[1:], strict=True):
        for page in (path, f"{path}/fairness", f"{path}/invitation", "/games"):
            text = visitor.get(page).text.replace(deck, "")
            assert [secret for secret in secrets_in(state) if secret in text] == []
            if len(state.game.deals) == 1:
                assert cards_in(text, rules) == set()
        # Trying each card out of turn tells nothing of who holds it.
        answers = {seat.ask("act", action=str(card))["text"] for card in rules.deck}
        assert len(answers) == 1
        assert seat.ask("hint")["type"] == "refused"


def test_a_table_without_watchers_exists_only_for_its_player(server, person, monkeypatch):
    private = home.TableOptions(level="beginner", allows_watchers=False)
    monkeypatch.setattr(home, "_options", lambda form, seed: private)
    ada, stranger = person(server), person(server)
    path = ada.play_solo().path
    for page in (path, f"{path}/fairness", f"{path}/invitation"):
        assert (ada.get(page).status_code, stranger.get(page).status_code) == (200, 404)
    assert json.loads(stranger.connect(path).recv(20))["code"] == "missing"
