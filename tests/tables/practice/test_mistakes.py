from euchre.rules import Game
from euchre.tables import events
from euchre.tables.options import TableOptions
from euchre.tables.practice.mistakes import Turn, mistakes_among, own_turns
from tests.web.study.asking import LAYDOWN, finished


def log_of(*moves):
    created = events.Created(TableOptions(start=Game.from_deal(LAYDOWN)), "secret")
    opening = [created, events.Sat(2, "ada", "Ada"), events.Started()]
    return [events.encode(event) for event in (*opening, *moves)]


def test_only_a_persons_standing_choices_in_finished_deals_count():
    later = finished(LAYDOWN, "order").history[1:]
    played_out = [events.Acted(seat, str(action), automatic=True) for seat, action in later]
    taken_back = [events.Acted(2, "pass"), events.Undone(), events.Acted(2, "order")]
    assert own_turns(log_of(*taken_back, *played_out[:-1]), 2) == []
    turns = own_turns(log_of(*taken_back, *played_out), 2)
    assert turns == [[Turn(str(LAYDOWN.view(2)), "order")]]


def test_a_good_choice_is_no_mistake():
    turns = [Turn(str(LAYDOWN.view(2)), word) for word in ("order alone", "order")]
    assert mistakes_among(turns) == [(turns[1], "??")]
