from dataclasses import replace

import pytest

from euchre.language import EuchreError
from euchre.rules import FORMS, Deal, Rules
from euchre.tables import commands, events, powers, rematches
from euchre.tables.events import Covered
from euchre.tables.fold import fold
from euchre.tables.identity import Player, clean_name
from tests.tables.building import ADA, BEN, CAT, Table


def refusal(call, *arguments):
    with pytest.raises(EuchreError) as caught:
        call(*arguments)
    return caught.value.code


def test_an_action_answers_one_step_only():
    table = Table(seed=1)
    step = table.state.step
    table.do(commands.act, ADA, step, "pass")
    table.play("pass", "pass", "pass")
    assert table.state.turn == 2
    assert refusal(table.do, commands.act, ADA, step, "pass") == "stale"


def test_what_is_not_play_leaves_an_action_fresh():
    table = Table(seed=1)
    step = table.state.step
    table.do(commands.sit, BEN, 0, "Ben")
    table.do(commands.set_pace, BEN, "slow")
    assert table.do(commands.act, ADA, step, "pass")


def test_only_the_seat_whose_turn_it_is_may_act():
    table = Table(seed=1)
    table.do(commands.sit, BEN, 0, "Ben")
    assert refusal(table.step, commands.act, BEN, "pass") == "turn"
    assert refusal(table.step, commands.act, CAT, "pass") == "watching"


def test_undo_takes_back_the_bots_answers_too_and_is_itself_a_new_step():
    table = Table(seed=1)
    before = table.state
    table.play("pass", "pass", "order")
    table.step(commands.undo, ADA)
    assert table.state.game == before.game
    assert refusal(table.do, commands.act, ADA, before.step, "pass") == "stale"
    assert refusal(table.step, commands.undo, ADA) == "undo"


def test_undo_never_crosses_the_end_of_a_deal():
    table = Table(seed=1)
    table.finish_deal()
    assert refusal(table.step, commands.undo, ADA) == "undo"
    table.do(commands.deal)
    assert refusal(table.step, commands.undo, ADA) == "undo"


@pytest.mark.parametrize("help_with", [commands.undo, commands.view_for_hint])
def test_there_is_no_help_once_a_second_person_has_sat_down(help_with):
    table = Table(seed=1, start=False)
    table.do(commands.sit, BEN, 0, "Ben")
    table.do(commands.stand, BEN)
    table.do(powers.start, ADA, ())
    table.play("pass", "pass", "pass", "pass")
    assert refusal(table.step, help_with, ADA) == "help"


def test_a_table_can_be_made_without_help_or_company():
    table = Table(seed=1, allows_help=False, allows_company=False)
    assert refusal(table.step, commands.view_for_hint, ADA) == "help"
    assert refusal(table.do, commands.sit, BEN, 0, "Ben") == "taken"


def test_seats_change_in_the_lobby_but_not_in_play():
    table = Table(start=False)
    table.do(commands.sit, BEN, 0, "Ben")
    table.do(commands.sit, BEN, 1, "Ben")
    assert sorted(table.state.sitters) == [1, 2]
    for seat in (2, 4, -1):
        assert refusal(table.do, commands.sit, BEN, seat, "Ben") == "taken"
    assert refusal(table.do, powers.start, CAT, ()) == "watching"
    table.do(powers.start, BEN, ())
    assert refusal(table.do, commands.sit, BEN, 0, "Ben") == "taken"
    assert refusal(table.do, commands.stand, BEN) == "started"
    table.do(commands.sit, BEN, 1, "Benny")
    assert table.state.sitters[1].name == "Benny"


def test_a_linked_device_has_the_same_seat_and_is_not_company():
    table = Table(seed=1)
    phone = Player("phone", frozenset({"phone", "ada"}))
    table.do(commands.sit, phone, 2, "Ada L.")
    assert table.step(commands.act, phone, "pass")
    assert table.state.offers_help


def test_a_bot_covers_only_for_somebody_away_at_the_word_of_somebody_playing():
    table = Table(seed=1)
    table.do(commands.sit, BEN, 0, "Ben")
    assert refusal(table.do, commands.cover, ADA, 0, set()) == "present"
    assert refusal(table.do, commands.cover, CAT, 0, {0}) == "watching"
    table.do(commands.cover, ADA, 0, {0})
    assert table.state.playing_seats == {2}
    assert refusal(table.do, commands.sit, CAT, 0, "Cat") == "taken"
    assert refusal(table.do, commands.cover, BEN, 2, {2}) == "present"
    table.do(commands.reclaim, BEN)
    assert table.state.playing_seats == {0, 2}


def test_randomness_counts_once_and_only_for_the_commitment_that_it_names():
    table = Table()
    commitment = table.state.upcoming.commitment
    assert table.do(commands.contribute, ADA, commitment, "a" * 32)
    assert not table.do(commands.contribute, ADA, commitment, "b" * 32)
    table.do(commands.deal)
    assert table.state.shuffles[0].randomness == ("a" * 32,)
    assert refusal(table.do, commands.contribute, ADA, commitment, "c" * 32) == "stale"


def test_the_seed_has_only_the_values_of_the_seated_in_the_order_of_their_seats():
    table = Table(start=False)
    table.do(commands.sit, BEN, 0, "Ben")
    table.do(commands.sit, CAT, 1, "Cat")
    for person, value in [(ADA, "a"), (CAT, "c"), (BEN, "b")]:
        table.do(commands.contribute, person, table.state.upcoming.commitment, value)
    table.do(commands.stand, CAT)
    shuffle = table.state.next_shuffle
    assert (shuffle.seed, shuffle.seats) == (f"{shuffle.secret}:b:a", (0, 2))


def test_a_rematch_keeps_the_people_and_options_but_no_secret():
    table = Table(Rules(num_deals=1, joker=True), seed=1, allows_help=False, steady_bots=True)
    table.do(commands.sit, BEN, 0, "Ben")
    assert refusal(rematches.ask, table.state, BEN) == "early"
    table.finish_game()
    old = table.state
    table.append(Covered(0))
    new = fold(rematches.ask(table.state, BEN))
    assert (new.sitters, new.status, new.is_host(ADA)) == (old.sitters, "lobby", True)
    assert new.upcoming != old.upcoming
    assert new.options.bot_seed != old.options.bot_seed
    assert new.options == replace(old.options, start=None, bot_seed=new.options.bot_seed)


def test_somebody_alone_is_dealt_a_rematch_at_once():
    table = Table(Rules(num_deals=1), seed=1)
    table.finish_game()
    assert fold(rematches.ask(table.state, ADA)).started


def test_undo_goes_back_past_a_last_card_which_would_only_play_itself_again():
    table = Table(seed=1)
    table.play("order")
    while len(table.state.view(2).hand) > 0:
        table.play(table.state.game.legal_actions[0])
    assert table.state.turn is not None
    table.step(commands.undo, ADA)
    assert (table.state.turn, len(table.state.view(2).hand)) == (2, 2)


@pytest.mark.parametrize(
    ("typed", "cause"), [(" ADA", "already"), ("you", "confuse"), ("Du", "confuse")]
)
def test_a_name_must_tell_people_apart(typed, cause):
    with pytest.raises(EuchreError, match=cause):
        Table(start=False).do(commands.sit, BEN, 0, typed)


@pytest.mark.parametrize("form", FORMS)
def test_every_form_is_seated_shuffled_played_and_stored(form):
    rules = Rules(form=form, num_deals=3)
    table = Table(rules)
    south = rules.seat("S")
    assert commands.free_seats(table.state, BEN) == [at for at in rules.seats if at != south]
    table.do(commands.deal)
    while table.state.turn != south:
        table.play(table.state.game.legal_actions[0])
    before = table.state.game
    table.step(commands.act, ADA, str(before.legal_actions[-1]))
    table.step(commands.undo, ADA)
    assert table.state.game == before
    table.finish_game()
    state = fold(events.decode(events.encode(event)) for event in table.log)
    assert state == table.state
    for shuffle, deal in zip(state.shuffles, state.game.deals, strict=True):
        assert Deal.from_deck(shuffle.deck(rules), deal.dealer, rules).dealt == deal.dealt


def test_an_overlong_log_takes_only_what_finishes_the_game():
    table = Table(seed=1)
    table.state = table.state._replace(sequence=commands.MAX_EVENTS)
    assert refusal(table.do, commands.set_pace, ADA, "slow") == "rate"
    table.append(events.Sat(0, BEN.id, "Ben"))
    assert table.do(commands.give_up, BEN) == []
    assert table.step(commands.act, ADA, "pass")


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Ada \t\n Marie\u00a0", "Ada Marie"),
        ("A\u030ase", "Åse"),
        ("\ufeffAda\x00\x1b\u202e\ud800", "Ada"),
        ("👩\u200d🌾", "👩\u200d🌾"),
        ("\u200d \u200b", ""),
        ("<b>&", "<b>&"),
    ],
)
def test_names_are_cleaned(typed, name):
    assert clean_name(typed) == name


def test_a_long_name_is_refused():
    assert clean_name("x" * 20)
    assert refusal(clean_name, "x" * 21) == "name"
