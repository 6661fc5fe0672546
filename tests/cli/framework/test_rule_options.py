import pytest
import typer

from euchre.cli.framework.wiring import wire
from euchre.language import ENGLISH
from euchre.rules import FORMS, InvalidRulesError, Rules
from euchre.rules.options import ALL_OPTIONS


def parsed(flags, annotation=Rules):
    found = []

    def command(rules: annotation):
        found.append(rules)

    app = typer.Typer()
    app.command()(wire(command, ENGLISH))
    app(flags.split(), standalone_mode=False)
    return found.pop()


@pytest.mark.parametrize("option", ALL_OPTIONS.values(), ids=ALL_OPTIONS)
def test_every_house_rule_has_a_flag(option):
    value = next(choice for choice in option.choices if choice != option.default)
    flag = f"--{option.name.replace('_', '-')} {'' if option.is_switch else value}"
    form = next(name for name in FORMS if option.name in FORMS[name].options)
    assert parsed(f"{flag} --form {form}") == Rules(form=form, **{option.name: value})


@pytest.mark.parametrize(
    ("flags", "rules"),
    [
        ("--players 3", Rules(form="three")),
        ("--players 4 --form BID --without-no-trump", Rules(form="bid", no_trump=False)),
        ("--rules tournament --players 6", Rules(form="six", stick_the_dealer=True)),
        ("--form four", Rules()),
    ],
)
def test_the_form_goes_by_its_name_or_the_number_of_players(flags, rules):
    assert parsed(flags, Rules | None) == rules


def test_flags_change_the_preset():
    assert parsed("--no-joker --defend-alone off --rules British --num-deals 8") == Rules(
        canadian_loner=True, loner_lead="left_of_loner", num_deals=8
    )


def test_no_flag_means_the_base_game_or_none():
    assert parsed("") == parsed("--without-no-trump", Rules | None) == Rules()
    assert parsed("", Rules | None) is None


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--rules texan", "standard, tournament"),
        ("--players 5", "2, 3, 4, 6"),
        ("--players 3 --form two", "has 2 players, not 3"),
        ("--form five", "four, two, three, six, bid"),
        ("--form two --rules canadian", "canadian_loner does not apply"),
        ("--deck-size 52", "24, 28, 32"),
        ("--num-deals 8 --target-score 5", "not both"),
    ],
)
def test_impossible_rules_are_refused(flags, cause):
    with pytest.raises(InvalidRulesError, match=cause):
        parsed(flags)
