"""Made-up deals, and random rules and play, for the tests of the rules."""

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from euchre import ActionKind, Card, Deal, IllegalActionError, Rules, Seat
from euchre.rules import FORMS

FIRST_ROUND = ("pass",) * 4
OFFER_DECLINED = ("decline",) * 4


def make_deal(north="", east="", south="", west="", kitty="9h", dealer=Seat.WEST, **options):
    """A deal that holds the given cards; the rest of the deck fills it up in sorted order."""
    return deal_of("four", north, east, south, west, kitty=kitty, dealer=dealer, **options)


def deal_of(form, *hands, kitty="9h", dealer=-1, **options):
    """The same in any form, from the first few hands. The last seat deals."""
    rules = Rules(form=form, **options)
    hands = [list(Card.parse_many(hand)) for hand in (*hands, *[""] * 6)[: len(rules.seats)]]
    kitty = list(Card.parse_many(kitty)) if rules.has_upcard else []
    rest = [card for card in rules.deck if all(card not in cards for cards in (*hands, kitty))]
    for hand in hands:
        hand.extend(rest.pop(0) for _ in range(rules.hand_size - len(hand)))
    return Deal.from_cards(hands, kitty + rest, rules.seats[dealer], rules)


def refusal(deal, action):
    with pytest.raises(IllegalActionError) as error:
        deal.after(action)
    return error.value


def words(things):
    return [str(thing) for thing in things]


def play_out(deal):
    """Finish a deal by always taking the first legal action."""
    while deal.turn is not None:
        deal = deal.after(deal.legal_actions[0])
    return deal


def choose(legal_actions, rng):
    """A random action, passing often enough to reach the end of the second round."""
    if legal_actions[0].kind is ActionKind.PASS and rng.random() < 0.7:
        return legal_actions[0]
    return rng.choice(legal_actions)


def random_line(deal, rng):
    """The deal before each action of a random line of play, and after the last."""
    yield deal
    while deal.turn is not None:
        deal = deal.after(choose(deal.legal_actions, rng))
        yield deal


def random_rules(rng, form="four"):
    options = {name: rng.choice(option.choices) for name, option in FORMS[form].options.items()}
    options["form"] = form
    return Rules.from_dict(options | ({"target_score": None} if options["num_deals"] else {}))


def random_deal(rng, form="four"):
    """A deal under random rules, with rare hands and a turned-up joker made common."""
    rules = random_rules(rng, form)
    deck = list(rules.deck)
    rng.shuffle(deck)
    if rng.random() < 0.2:
        deck.sort(key=lambda card: card.rank > 10)
    if rules.joker and rng.random() < 0.3:
        deck.remove(Card("B"))
        deck.insert(len(rules.seats) * rules.hand_size, Card("B"))
    return Deal.from_deck(deck, rng.choice(rules.seats), rules)


# One draw seeds a whole example: drawing each card from Hypothesis is many times slower.
rngs = st.randoms(use_true_random=True)


def examples(count):
    return settings(
        max_examples=count,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=[HealthCheck.too_slow],
    )
