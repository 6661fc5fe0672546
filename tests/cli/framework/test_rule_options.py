import pytest
import typer

from euchre.cli.framework.wiring import wire
from euchre.language import ENGLISH
from euchre.rules import OPTIONS, InvalidRulesError, Rules


def parsed(flags, annotation=Rules):
    found = []

    def command(rules: annotation):
        found.append(rules)

    app = typer.Typer()
    app.command()(wire(command, ENGLISH))
    app(flags.split(), standalone_mode=False)
    return found.pop()


@pytest.mark.parametrize("option", OPTIONS.values(), ids=OPTIONS)
def test_every_house_rule_has_a_flag(option):
    value = next(choice for choice in option.choices if choice != option.default)
    flag = f"--{option.name.replace('_', '-')} {'' if option.is_switch else value}"
    assert parsed(flag) == Rules(**{option.name: value})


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
        ("--deck-size 52", "24, 28, 32"),
        ("--num-deals 8 --target-score 5", "not both"),
    ],
)
def test_impossible_rules_are_refused(flags, cause):
    with pytest.raises(InvalidRulesError, match=cause):
        parsed(flags)
