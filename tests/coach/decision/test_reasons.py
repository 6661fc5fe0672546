import pytest

from euchre import Action, Card, Rules, coach
from euchre.coach import Ending, Percent, Points
from euchre.coach.decision.analysis import Analysis
from euchre.coach.decision.reasons import bids, cards
from euchre.language import translator
from tests.coach.positions import TOP_TRUMPS, advise, decisions, view

CHANCES = {
    "the chance of taking every trick": Ending.MARCH,
    "the risk of being euchred": Ending.EUCHRED,
    "the chance of euchring the maker": Ending.EUCHRE,
    "the risk of losing every trick": Ending.THEIR_MARCH,
}


def fact(hand, position, history, best, other, upcard="9h"):
    analysis = Analysis(view(hand, upcard, position, history), seed=0)
    analysis.extend(64)
    phrase = cards.fact(analysis, Card(best), Card(other))
    return phrase.describe() if phrase else ""


@pytest.mark.parametrize(
    ("hand", "position", "history", "best", "other", "said"),
    [
        ("Jh Ah As Kc 9c", 1, "order", "Jh", "9c", "wins and draws trumps"),
        ("Jd Th As Kc 9c", 1, "order", "Jd", "Th", "forces out J♥"),
        ("Qh Th As Kc 9c", 1, "pass, pass, order", "Th", "9c", "partner called"),
        ("Qh Th As Kc 9c", 1, "order", "Th", "As", "so that A♠ is harder to trump"),
        ("Qh Th As Kc 9c", 1, "pass, order", "As", "Kc", "may lose the lead to A♣"),
        ("Qh Th Qs Kc 9c", 1, "pass, order", "Qs", "Kc", "only card in spades"),
        ("Jd Th Qs Kc 9c", 1, "pass, order", "9c", "Th", "guards the left bower"),
        ("Td Qd As Kc 9c", 1, "pass, order alone", "9c", "As", "as a stopper"),
        ("Qh Td Qd Kc 9c", 3, "order, As, 9s", "9c", "Qh", "partner is winning the trick with A♠"),
        (
            "Qh Td Qd Kc 9c",
            3,
            "order, Ts, 9s",
            "Qh",
            "9c",
            "10♠ from partner may not hold, since West",
        ),
        ("Qh Td Qd Kc 9c", 2, "order, Ks", "Qh", "9c", "Q♥ trumps K♠"),
        ("Qh Td Qd Kc 9c", 2, "order, Ts", "9c", "Qh", "leaves the trick to partner"),
        ("Jh Qh Qd Kc 9c", 2, "order, Ks", "Qh", "Jh", "enough to take over the trick"),
        ("Jh Qh Qd Kc 9c", 2, "order, Ks", "Jh", "Qh", "West is still to play"),
        ("Qd Td Ad Kc 9c", 2, "order, Ks", "Td", "9c", "guards K♣, which only A♣ beats"),
        ("Jh 9h Qd Ac 9c Ts", 4, "order", "Ts", "9c", "the hand has no spades, and can trump"),
        ("Jh 9h Qd Ac 9c Ts", 4, "order", "9c", "Ac", "Keep A♣"),
    ],
)
def test_a_fact_is_told_of_the_card_that_it_holds_for(hand, position, history, best, other, said):
    assert said in fact(hand, position, history, best, other)
    assert said not in fact(hand, position, history, other, best)


def test_a_fact_is_not_told_when_a_part_of_it_fails():
    # No trump to ruff with; a second guard; a right bower that the dealer picked up.
    assert "trump" not in fact("Td Qd Qs Kc 9c", 1, "pass, order", "Qs", "Kc")
    assert "guards" not in fact("Jd Th Qh Kc 9c", 1, "pass, order", "9c", "Th")
    assert "wins" not in fact("Jd Ah As Kc 9c", 1, "order", "Jd", "9c", upcard="Jh")


def test_a_loner_is_explained_by_its_measured_marches():
    advice = advise(TOP_TRUMPS, "9h", 1)
    reason = advice.option("order").reason.describe()
    assert reason.startswith("The principle is “Try the thin loner”.")
    assert "Going alone takes all five tricks 100% of the time, for 4 points" in reason


def test_an_error_has_the_principle_that_separates_it_and_a_good_action_has_none():
    seen = view("Qh Td Qd Kc 9c", "9h", 3, "order, As, 9s")
    ruff = coach.grade(seen, "Qh")
    assert ruff.principle == "trust-partner"
    assert "Partner is winning the trick with A♠, so Q♥ can be saved. With" in ruff.describe()
    assert coach.grade(seen, ruff.best).principle is None
    listed = {each["action"]: each["principle"] for each in ruff.advice.to_dict()["actions"]}
    assert (listed["Qh"], listed[str(ruff.best)]) == ("trust-partner", None)


def test_a_principle_is_named_only_for_a_clear_difference():
    named = 0
    for position in decisions(Rules(), 7, "strong"):
        advice = coach.advise(position, 256)
        for option in advice.options:
            assert bool(option.principle) == ("The principle is" in option.reason.describe())
            assert not option.principle or option.gap > option.margin
            named += bool(option.principle)
    assert named >= 5


def test_a_call_that_is_best_is_told_against_what_a_pass_costs():
    advice = advise("Jh Jd Ah Qc 9c", "Th", 4, score=(9, 9), samples=1000)
    passing = advice.option("pass")
    theirs = sum(passing.chance_of(ending) for ending in Ending if not ending.is_ours)
    theirs -= passing.chance_of(Ending.NO_SCORE)
    assert (
        f"After a pass the other side scores {Percent(theirs).describe()}"
        in passing.reason.describe()
    )


def test_a_single_trump_is_spoken_of_as_one():
    reason = advise("Ts Ah Qc Tc 9d", "As", 1).option("order").reason.describe()
    assert "the only trump would be 10♠, with A♥ on the side" in reason


def test_next_is_urged_only_in_favour_of_the_call():
    analysis = Analysis(view("9h Qh As Ts 9c", "Ad", 1, "pass, pass, pass, pass"), seed=0)
    analysis.extend(1024)
    call, passing = Action.parse("call h"), Action.parse("pass")
    assert "This is next" in str(bids.compare(analysis, call, passing, is_clear=False))
    assert "This is next" not in str(bids.compare(analysis, passing, call, is_clear=False))


def test_a_donation_is_called_one_only_where_the_score_makes_it_right():
    hopeless = ("9c Td Qd 9h Th", "Js", 1)
    at_six = advise(*hopeless, score=(9, 6), samples=2000)
    assert str(at_six.best.action) == "order"
    reason = at_six.option("pass").reason.describe()
    assert "is a donation" in reason
    assert "and win the game" in reason
    at_eight = advise(*hopeless, score=(9, 8))
    assert str(at_eight.best.action) == "pass"
    assert "is a donation" not in at_eight.describe()
    assert "would be a donation, but at 9-8 a euchre loses the game" in at_eight.describe()


def test_the_figures_in_a_card_reason_are_those_of_the_table_and_favour_the_best():
    checked = 0
    for position in decisions(Rules(), 7, "strong") + decisions(Rules(), 8, "strong"):
        advice = coach.advise(position, 256)
        for option in advice.options[1:]:
            for phrase in option.reason.phrases:
                if phrase.template.startswith("With {best} {chance}"):
                    fields = dict(phrase.fields)
                    ending, a, b = CHANCES[fields["chance"].template], fields["a"], fields["b"]
                    assert a.value == advice.best.chance_of(ending)
                    assert b.value == option.chance_of(ending)
                    assert (a.value > b.value) == ending.is_ours
                    assert not option.is_close
                    checked += 1
    assert checked >= 5


def test_numbers_and_actions_are_written_as_each_language_does():
    nb = translator("nb")
    assert (Percent(0.4137, 1).describe(), Percent(0.4137, 1).describe(nb)) == (
        "41.4%",
        "41,4\xa0%",
    )
    assert [Points(each).describe() for each in (1, -0.001, -0.5)] == ["+1.00", "0.00", "-0.50"]
    note = coach.grade(view(TOP_TRUMPS, "9h", 4), Action.parse("order alone"))
    assert note.verdict.describe() == "Picking up alone was best."
    assert note.verdict.describe(nb) == "Å ta opp og gå alene var best."
