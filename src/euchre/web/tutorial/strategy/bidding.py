"""The lessons on bidding."""

from euchre.language import N_
from euchre.rules import Seat
from euchre.web.tutorial.strategy.decisions import Setting, quiz, shown

_COUNTING = (
    shown(
        Setting("Jh Qh Th 9c 9s", "9h", Seat.EAST),
        N_("Count on partner for one"),
        N_(
            "You need three tricks, and partner usually brings one. So call when you can see "
            "two of your own. Three trumps with a bower will do: order up."
        ),
        "order",
        N_(
            "You will be euchred now and then, and that is as it should be. Passing is not "
            "free: it lets the opponents choose a suit that fits them."
        ),
    ),
    quiz(
        Setting("Th 9h Kc Tc 9c", "Qh", Seat.SOUTH, "pass, pass, pass"),
        N_("You deal, and Q♥ can be yours. You have no bower and no ace."),
        "order",
        N_("Voids are tricks"),
        N_(
            "You hold three trumps, and no spades or diamonds: you are void in both. When "
            "either is led, even your smallest trump beats an ace."
        ),
    ),
    quiz(
        Setting("Ah Kh Kc Ks Qd", "Th", Seat.EAST),
        N_("You speak first, with a picture card or an ace in every suit."),
        "pass",
        N_("Kings are not tricks"),
        N_(
            "You have two trumps, both below the bowers, and no void to use them on. Kings "
            "and queens of the other suits seldom win in a game of five tricks."
        ),
    ),
)

_UPCARD = (
    shown(
        Setting("Jh As 9s Tc Qc", "Th", Seat.SOUTH, "pass, pass, pass"),
        N_("The dealer gains a trump"),
        N_(
            "As dealer, count the upcard as your own. With 10♥ you have two trumps, the right "
            "bower among them, and an ace on the side. Pick it up."
        ),
        "order",
        N_(
            "You also get rid of a loser, and three passes suggest that nobody is strong in "
            "hearts. Turn it down, and West chooses among three suits."
        ),
    ),
    quiz(
        Setting("Kh Th As Ac 9d", "Qh", Seat.NORTH, "pass"),
        N_("Your partner deals, and has turned up Q♥. East has passed."),
        "order",
        N_("Order up to partner"),
        N_(
            "The queen goes to partner, so your side has at least three trumps, and you have "
            "two aces. Partner cannot see that, and might turn it down."
        ),
    ),
    quiz(
        Setting("Kh Qh 9h Ac 9s", "Jh", Seat.WEST, "pass, pass"),
        N_(
            "West deals, and has turned up J♥. You are third to speak, with three hearts and "
            "an ace."
        ),
        "pass",
        N_("Third seat needs more"),
        N_(
            "Ordering up would hand West the right bower, and West plays after you. If West "
            "picks it up anyway, your three trumps may euchre them."
        ),
    ),
)

_NEXT = (
    shown(
        Setting("Jd Td Ac Qs 9c", "Kh", Seat.EAST, "pass, pass, pass, pass"),
        N_("Call next"),
        N_(
            "East turned down a heart, and you speak first. The other suit of that colour is "
            "called next. Call diamonds, though you hold only two."
        ),
        "call d",
        N_(
            "With J♥ the opponents might well have taken hearts. So it is more likely with "
            "partner, or out of play, and their good cards are black."
        ),
    ),
    quiz(
        Setting("Ks Qs 9s Ac 9d", "Jh", Seat.NORTH, "pass, pass, pass, pass, pass"),
        N_("This time it was your partner who turned down J♥. East has passed again."),
        "call s",
        N_("Reverse next"),
        N_(
            "A partner who turns down a red bower has little in red, and probably help in "
            "black. So from second seat, call the other colour, even without a bower."
        ),
    ),
    quiz(
        Setting("Js Jc Kc Tc 9d", "As", Seat.EAST),
        N_("East has turned up A♠. You speak first, and hold both black jacks."),
        "pass",
        N_("Wait for next"),
        N_(
            "If the opponents take spades, your bowers may euchre them. If all pass, you are "
            "first to call, and in clubs you have four trumps."
        ),
    ),
)

_ALONE = (
    shown(
        Setting("Jh Kh As Ks 9c", "Th", Seat.SOUTH, "pass, pass, pass"),
        N_("Do not wait for a sure thing"),
        N_(
            "With 10♥ you will have three trumps, and the two best spades. The left bower and "
            "the ace of trumps are missing. Go alone all the same."
        ),
        "order alone",
        N_(
            "Five tricks alone score 4 points, and three or four still score 1. With a hand "
            "that is seldom euchred, there is much to win and little to lose."
        ),
    ),
    quiz(
        Setting("Js As Qs Ts Kd", "9h", Seat.EAST, "pass, pass, pass, pass"),
        N_("Hearts are turned down, and you speak first. You will also lead."),
        "call s alone",
        N_("One loser is not too many"),
        N_(
            "Lead your four trumps, and keep K♦ for last. The ace may be out of play, or be "
            "thrown away by a defender who has to guess."
        ),
    ),
    quiz(
        Setting("Ah Kh Qh 9c Ts", "9h", Seat.NORTH, "pass"),
        N_("Your partner has turned up a heart, and you hold the ace, king and queen."),
        "order",
        N_("Take partner along"),
        N_(
            "With no bower and two small cards, five tricks are far off. Partner gets a "
            "trump, and can cover a loser. Alone, you would often be euchred."
        ),
    ),
)

_SCORE = (
    shown(
        Setting("9c Tc Qs Ks 9d", "Jh", Seat.EAST, score=(9, 6)),
        N_("Give two points to save four"),
        N_(
            "You lead 9 to 6, East has turned up a bower, and nothing in your hand can stop a "
            "loner. Order up, and expect to be euchred. This is a donation."
        ),
        "order",
        N_(
            "A loner would give them 4 points, and the game. The euchre makes it 9 to 8, and "
            "then you deal, needing one point."
        ),
    ),
    quiz(
        Setting("Jh 9c Tc Qs 9s", "Th", Seat.EAST, score=(9, 6)),
        N_("It is 9 to 6 again, and again you speak first with a poor hand."),
        "pass",
        N_("No donation with a stopper"),
        N_(
            "In hearts, J♥ is a sure trick, so nobody can take all five against you. There is "
            "no loner to fear, and no reason to give points away."
        ),
    ),
    quiz(
        Setting("Jh Kh As Ks 9c", "Th", Seat.SOUTH, "pass, pass, pass", score=(8, 8)),
        N_("At 0 to 0 you would go alone with this hand. Now it is 8 to 8."),
        "order",
        N_("Two points are enough"),
        N_(
            "Five tricks win the game with partner or without, so the loner’s 4 points are "
            "worth nothing extra. Take the help."
        ),
    ),
)

BIDDING = {
    "counting": _COUNTING,
    "upcard": _UPCARD,
    "next": _NEXT,
    "alone": _ALONE,
    "score": _SCORE,
}
