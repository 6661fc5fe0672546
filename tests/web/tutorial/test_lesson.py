import re

import pytest

from euchre.language import ENGLISH, translator
from euchre.rules import Action
from euchre.web.tutorial.forms import LESSONS
from euchre.web.tutorial.lesson import LESSON
from euchre.web.tutorial.script import perform

CARD = re.compile(r"(?:10|[9JQKA])[♣♦♥♠]")
STEPS = perform(LESSON, ENGLISH)


def table_at(title):
    return next(step for step in STEPS if step["title"] == title)["states"][-1]


@pytest.mark.parametrize(
    ("title", "result", "points", "scores"),
    [
        ("Scoring", "We made it", [1, 0], [1, 0]),
        ("Four points", "We took all five alone", [4, 0], [5, 0]),
        ("Winning at 10", "We won the game!", [2, 0], [10, 8]),
    ],
)
def test_each_deal_ends_as_its_words_say(title, result, points, scores):
    state = table_at(title)
    assert (state["summary"]["title"], state["summary"]["points"]) == (result, points)
    assert [team["score"] for team in state["teams"]] == scores


def test_a_step_that_names_cards_names_the_one_that_it_asks_for():
    asking = [step for step in STEPS if step["ask"] and step["ask"]["card"]]
    naming = [step for step in asking if CARD.search(step["text"])]
    assert len(naming) >= 8
    for step in naming:
        assert Action.parse(step["ask"]["action"]).card.symbol in CARD.findall(step["text"])


@pytest.mark.parametrize(
    ("form", "results"),
    [
        ("two", [("You made it", [1, 0])]),
        ("three", [("You took all five", [3, 0, 0]), ("was euchred", [2, 0, 2])]),
        ("six", [("We took all five alone", [5, 0])]),
        ("bid", [("We made it", [5, 1]), ("We fell short", [-6, 1])]),
    ],
)
def test_each_deal_of_another_form_ends_as_its_words_say(form, results):
    states = [state for step in perform(LESSONS[form], ENGLISH) for state in step["states"]]
    summaries = [state["summary"] for state in states if state["summary"]]
    for summary, (title, points) in zip(summaries, results, strict=True):
        assert summary["title"].endswith(title)
        assert summary["points"] == points


@pytest.mark.parametrize("lesson", [LESSON, *LESSONS.values()], ids=["four", *LESSONS])
def test_the_norwegian_names_the_same_cards_and_the_real_buttons(lesson):
    both = perform(lesson, ENGLISH), perform(lesson, translator("nb"))
    tables = [None, None]
    for english, norwegian in zip(*both, strict=True):
        assert CARD.findall(english["text"]) == CARD.findall(norwegian["text"])
        for language, step in enumerate((english, norwegian)):
            # A step in which nothing happens leaves the table as it was.
            tables[language] = (step["states"] or [tables[language]])[-1]
            if step["ask"] and not step["ask"]["card"]:
                choices = {choice["action"]: choice for choice in tables[language]["choices"]}
                assert choices[step["ask"]["action"]]["label"] in step["text"]
