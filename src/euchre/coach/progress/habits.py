"""The habits that a player can be told of. Their ids are stored, so a name outlives its wording."""

from enum import StrEnum

from euchre.coach.principles import CATALOGUE
from euchre.coach.wording import Phrase, say
from euchre.language import N_


class Habit(StrEnum):
    """A way of going wrong in one situation."""

    wording: str
    principle: str | None
    """The principle to study where none of the errors names one."""

    def __new__(cls, id: str, wording: str = "", principle: str | None = None) -> "Habit":
        habit = str.__new__(cls, id)
        habit._value_, habit.wording, habit.principle = id, wording, principle
        return habit

    DEALER_PASSES = "dealer-passes", N_("As dealer you pass too often"), "dealer-picks-up"
    DEALER_OVERBIDS = ("dealer-overbids", N_("As dealer you pick up too often"), "too-few-trumps")
    PARTNER_PASSES = "partner-passes", N_("You order up your partner too seldom"), "assist"
    PARTNER_OVERBIDS = (
        "partner-overbids",
        N_("You order up your partner too often"),
        "leave-the-bower",
    )
    OPPONENT_PASSES = ("opponent-passes", N_("You order up an opponent too seldom"), "three-trumps")
    OPPONENT_OVERBIDS = "opponent-overbids", N_("You order up an opponent too often"), "third-seat"
    MISSES_NEXT = "misses-next", N_("You call next too seldom"), "call-next"
    LATE_PASSES = "late-passes", N_("In the second round you pass too often"), "reverse-next"
    LATE_OVERBIDS = (
        "late-overbids",
        N_("In the second round you call too often"),
        "pass-with-defence",
    )
    WRONG_SUIT = ("wrong-suit", N_("You call the wrong suit"), "longest-suit")
    MISSES_DONATIONS = "misses-donations", N_("You donate too seldom"), "donate"
    MISSES_LONERS = "misses-loners", N_("You go alone too seldom"), "thin-loner"
    RASH_LONERS = "rash-loners", N_("You go alone too often"), "take-partner"
    MISSES_LONE_DEFENCE = "misses-lone-defence", N_("You defend alone too seldom")
    RASH_LONE_DEFENCE = "rash-lone-defence", N_("You defend alone too often")
    UNDERBIDS = "underbids", N_("You bid too low")
    OVERBIDS = "overbids", N_("You bid too high")
    MISJUDGES_OFFERS = "misjudges-offers", N_("You misjudge when to give up a poor hand")
    WRONG_DISCARD = "wrong-discard", N_("You discard the wrong card"), "discard-to-void"
    MAKERS_HOLD_TRUMP = (
        "makers-hold-trump",
        N_("When your side has called you lead trump too seldom"),
        "draw-trumps",
    )
    MAKERS_LEAD_TRUMP = (
        "makers-lead-trump",
        N_("When your side has called you lead trump too often"),
        "stop-drawing",
    )
    DEFENCE_LEADS_TRUMP = (
        "defence-leads-trump",
        N_("In defence you lead trump too often"),
        "no-trump-lead",
    )
    DEFENCE_HOLDS_TRUMP = (
        "defence-holds-trump",
        N_("In defence you lead trump too seldom"),
        "play-for-the-euchre",
    )
    LEADS_WRONG_TRUMP = "leads-wrong-trump", N_("You lead the wrong trump"), "top-trump"
    LEADS_WRONG_SIDE_CARD = (
        "leads-wrong-side-card",
        N_("You lead the wrong side card"),
        "lead-an-ace",
    )
    OVERTAKES_PARTNER = "overtakes-partner", N_("You take your partner's tricks"), "trust-partner"
    TRUSTS_PARTNER = (
        "trusts-partner",
        N_("You leave tricks to your partner that need your help"),
        "third-hand-high",
    )
    MISSES_RUFFS = "misses-ruffs", N_("You trump in too seldom"), "trump-in"
    DUCKS = ("ducks", N_("You play low when you should take the trick"), "take-the-trick")
    GRABS = "grabs", N_("You go for tricks that you should let pass"), "second-hand-low"
    WINS_TOO_HIGH = "wins-too-high", N_("You spend a higher card than you need"), "cheapest-winner"
    WINS_TOO_LOW = ("wins-too-low", N_("You go for a trick with too low a card"), "trump-high")
    THROWS_WRONG_CARD = ("throws-wrong-card", N_("You throw away the wrong card"), "throw-low")


def name_of(habit: str) -> Phrase | None:
    """For a `Habit` or a principle's id. None for one that only another version knows."""
    if habit in tuple(Habit):
        return say(Habit(habit).wording)
    if habit in CATALOGUE:
        return say(N_("You go against the principle “{name}”"), name=CATALOGUE[habit].name)
    return None


def usual_principle(habit: str) -> str | None:
    return Habit(habit).principle if habit in tuple(Habit) else habit
