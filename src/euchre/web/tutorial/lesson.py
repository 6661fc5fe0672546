"""The lesson itself: four fixed deals, and what is said about them."""

from euchre.language import N_
from euchre.rules import Deal, Rules, Seat, Suit
from euchre.web.tutorial.script import Scene, Step


def _deal(hands: str, kitty: str, dealer: Seat, preset: str = "standard") -> Deal:
    cards = [hand.split() for hand in hands.split("/")]
    return Deal.from_cards(cards, kitty.split(), dealer, Rules.preset(preset))


_FIRST_DEAL = Scene(
    _deal(
        "Ts Td Th Qc 9c / As Ad Kh Qs Tc / Jh Jd Ac 9s 9d / Ks Kd Ah 9h Kc",
        "Qh Js Jc Qd",
        Seat.SOUTH,
    ),
    (
        Step(
            N_("The deck"),
            N_(
                "Euchre uses 24 cards in four suits: spades, hearts, clubs and diamonds. "
                "From high to low: ace (A), king (K), queen (Q), jack (J), 10 and 9."
            ),
            exhibit=tuple(" ".join(rank + suit for rank in "AKQJT9") for suit in "shcd"),
            names_suits=True,
        ),
        Step(
            N_("The deal"),
            N_(
                "Everybody gets five cards; yours are at the bottom. You and your partner, "
                "opposite you, play as a team against the other two."
            ),
            spotlight="partner",
        ),
        Step(
            N_("Tricks"),
            N_(
                "In turn, everybody plays one card. Those four cards are a trick, and the best "
                "card takes it. Your team wants at least three of the five tricks."
            ),
        ),
        Step(
            N_("Trump"),
            N_(
                "First one suit is chosen as trump: its cards beat all others. The card turned "
                "up in the middle, the upcard, proposes a suit. Here it is hearts."
            ),
            spotlight="upcard",
        ),
        Step(
            N_("The bowers"),
            N_(
                "If hearts are trump, they rank like this. Highest is J♥, the right bower. Next "
                "is the other jack of that colour, J♦: the left bower. It counts as a heart."
            ),
            exhibit=("Jh Jd Ah Kh", "Qh Th 9h"),
            exhibit_trump=Suit.HEARTS,
        ),
        Step(
            N_("The first round of bidding"),
            N_(
                "Each player may accept hearts or pass. The others passed, but you hold both "
                "bowers, and as dealer you get the upcard too. Choose “Pick up”."
            ),
            before=("pass", "pass", "pass"),
            ask="order",
        ),
        Step(
            N_("The discard"),
            N_(
                "Hearts are trump, and your trumps wear a gold badge. You have six cards, so one "
                "must go. Tap 9♦ to lift it, and tap again to discard it."
            ),
            ask="discard 9d",
            spotlight="trump",
        ),
        Step(
            N_("Following suit"),
            N_(
                "West played first, or led, with a spade. You must follow with the same suit if "
                "you can, even when you cannot win. Play 9♠."
            ),
            before=("Ks", "Ts", "As"),
            ask="9s",
        ),
        Step(
            N_("Taking a trick"),
            N_(
                "The highest card of the suit led takes the trick: East’s A♠. "
                "Whoever takes a trick leads to the next one."
            ),
        ),
        Step(
            N_("Trumping"),
            N_(
                "East led a diamond. You have none, for J♦ is a heart now. So you may play any "
                "card, and even a small trump beats an ace. Play Q♥."
            ),
            before=("Ad",),
            ask="Qh",
        ),
        Step(
            N_("Your lead"),
            N_(
                "Your trump took the trick, so you lead, with any card you like. "
                "Play J♥: nothing beats the right bower."
            ),
            before=("Kd", "Td"),
            ask="Jh",
        ),
        Step(
            N_("The left bower"),
            N_(
                "Everybody had to follow with a trump. Now lead J♦. "
                "It is the highest trump left, above even the ace of hearts."
            ),
            before=("9h", "Th", "Kh"),
            ask="Jd",
        ),
        Step(
            N_("Three tricks"),
            N_(
                "That makes three tricks, which is what you needed. The small boxes by the score "
                "count them. Play your last card."
            ),
            before=("Ah", "9c", "Tc"),
            ask="Ac",
            spotlight="score",
        ),
        Step(
            N_("Scoring"),
            N_(
                "The team that chose trump, the makers, scores 1 point for three or four tricks, "
                "and 2 points for all five. Then the next player deals."
            ),
            before=("Kc", "Qc", "Qs"),
        ),
    ),
)

_LONE_HAND = Scene(
    _deal(
        "Qd 9h Tc Qc Ts / Kh Qh Kc Kd 9s / Js Jc As Ks Ah / Ac Td Qs 9c Th",
        "9d Ad Jd Jh",
        Seat.WEST,
    ),
    (
        Step(
            N_("Passing"),
            N_(
                "West deals, and turns up a diamond. “Order up” would make diamonds trump and "
                "give West that card. You have no diamonds, so choose “Pass”."
            ),
            before=("pass", "pass"),
            ask="pass",
        ),
        Step(
            N_("The second round of bidding"),
            N_(
                "All four passed, so the upcard is turned down. Now each player may name any "
                "other suit. If all pass again, the next player deals afresh."
            ),
            before=("pass",),
            spotlight="upcard",
        ),
        Step(
            N_("Going alone"),
            N_(
                "In spades you would hold the four highest trumps. With such a hand you can play "
                "without your partner, for a bigger prize. Choose “Alone” under spades."
            ),
            before=("pass", "pass"),
            ask="call s alone",
        ),
        Step(
            N_("One against two"),
            N_("Your partner sits this deal out. East led a heart: follow suit and win with A♥."),
            before=("Kh",),
            ask="Ah",
            spotlight="partner",
        ),
        Step(
            N_("Drawing trumps"),
            N_(
                "With spades as trump, the black jacks are the bowers. "
                "Lead J♠, and watch the rest of your trumps win."
            ),
            before=("Th",),
            ask="Js",
        ),
        Step(
            N_("Four points"),
            N_(
                "All five tricks alone score 4 points. "
                "Three or four tricks alone score the usual 1 point."
            ),
            before=("Qs", "9s", "Jc", "9c", "Qh", "As", "Td", "Kd", "Ks", "Ac", "Kc"),
        ),
    ),
    score=(1, 0),
)

_DEFENCE = Scene(
    _deal(
        "As Ad Qh Ts Jh / Jc Kc Qd 9h Ks / Js 9c Ah 9d Th / Qc Kd Kh 9s Td",
        "Tc Ac Qs Jd",
        Seat.EAST,
    ).after(
        *("pass", "pass", "pass", "order", "discard 9h"),
        *("Ah", "Kh", "Qh", "Tc"),
        *("Jc", "9c", "Qc", "Jh"),
        *("Qd", "9d", "Kd", "Ad"),
    ),
    (
        Step(
            N_("Defending"),
            N_(
                "Later in the game it is 8 to 8, and East has made clubs trump. If the makers "
                "take fewer than three tricks, they are euchred, and you score 2 points."
            ),
            spotlight="score",
        ),
        Step(
            N_("Trust your partner"),
            N_(
                "You have no spades, for J♠ is a club now. But nobody has to trump, and your "
                "partner’s ace is winning. Save your bower and play 10♥."
            ),
            before=("As", "Ks"),
            ask="Th",
        ),
        Step(
            N_("The deciding trick"),
            N_("Two tricks each, and East has trumped. Beat that king with your left bower."),
            before=("9s", "Ts", "Kc"),
            ask="Js",
        ),
        Step(
            N_("Winning at 10"),
            N_("Euchred! That gives you 2 points, and the first team to reach 10 wins the game."),
            before=("Td",),
        ),
    ),
    score=(8, 8),
)

_JOKER = Scene(
    _deal(
        "Jd Ad Ks Qc Td / Jh Ah Kh As 9c / B Th Kc Qd 9s / Qh Ac Kd Ts Tc",
        "9h Js Jc Qs 9d",
        Seat.NORTH,
        "british",
    ).after("order", "discard Td", "decline", "decline"),
    (
        Step(
            N_("The British joker"),
            N_(
                "In Britain the deck also has a joker: the best bower, highest of all trumps. "
                "If it is turned up, the dealer names trump before looking at the cards."
            ),
            exhibit=("B Jh Jd Ah", "Kh Qh Th 9h"),
            exhibit_trump=Suit.HEARTS,
        ),
        Step(
            N_("The best bower"),
            N_("Hearts are trump, and East led the right bower. Only one card beats it. Play it!"),
            before=("Jh",),
            ask="B",
        ),
        Step(
            N_("You are ready"),
            N_(
                "That is the whole game. Against the bots you can always ask for a hint, take a "
                "card back, or tap a dimmed card to see why it cannot be played."
            ),
            before=("Qh", "9h"),
        ),
    ),
)

LESSON = (_FIRST_DEAL, _LONE_HAND, _DEFENCE, _JOKER)
