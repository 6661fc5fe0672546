"""`--form`, `--rules` and a flag for each house rule, made from the tables of the rules."""

from inspect import Parameter
from typing import Annotated, Any

import typer

from euchre.entry import read_form, read_preset, read_rule_value
from euchre.language import N_, Translator
from euchre.rules import FORMS, OPTIONS, PRESETS, InvalidRulesError, Option, Rules
from euchre.rules.errors import quoted
from euchre.rules.options import ALL_OPTIONS, Value

_FORM, _PLAYERS, _PRESET = "rules_form", "rules_players", "rules_preset"
_FORM_FOR = {len(form.seats): name for name, form in FORMS.items() if form.has_upcard}


def rule_parameters(t: Translator) -> list[Parameter]:
    preset = typer.Option(
        "--rules",
        metavar="PRESET",
        help=t(
            "The rules to start from: {names}. The flags below change single house rules.",
            names=tuple(PRESETS),
        ),
    )
    form = typer.Option(
        "--form",
        metavar="FORM",
        help=t("The form of the game: {names}. The last is Bid Euchre.", names=tuple(FORMS)),
    )
    players = typer.Option(
        "--players",
        metavar="|".join(map(str, sorted(_FORM_FOR))),
        help=t("How many sit at the table, bots included. It chooses the form."),
    )
    choices = {_FORM: form, _PLAYERS: players, _PRESET: preset}
    annotations = {name: Annotated[str | None, choice] for name, choice in choices.items()}
    annotations |= {name: _flag(option, t) for name, option in ALL_OPTIONS.items()}
    return [
        Parameter(name, Parameter.KEYWORD_ONLY, default=None, annotation=annotation)
        for name, annotation in annotations.items()
    ]


def is_rule_parameter(name: str) -> bool:
    return name in (_FORM, _PLAYERS, _PRESET) or name in ALL_OPTIONS


def take_rules(values: dict[str, Any]) -> Rules | None:
    """Remove the values of `rule_parameters`, and return their rules if any was given."""
    form, preset = _form(values.pop(_FORM), values.pop(_PLAYERS)), values.pop(_PRESET)
    given = {name: value for name in ALL_OPTIONS if (value := values.pop(name)) is not None}
    if form is None and preset is None and not given:
        return None
    changes: dict[str, Value] = {} if form is None else {"form": form}
    for name, value in given.items():
        is_read = isinstance(value, bool)
        changes[name] = value if is_read else read_rule_value(ALL_OPTIONS[name], value)
    return Rules.preset("standard" if preset is None else read_preset(preset), **changes)


def _form(form: str | None, players: str | None) -> str | None:
    form = None if form is None else Rules(form=read_form(form)).form
    if players is None:
        return form
    counted = FORMS.get(read_form(players))
    if counted is None or not counted.has_upcard:
        raise InvalidRulesError(
            "unknown_form",
            N_("There is no game for {players} players: choose from {counts}."),
            players=quoted(players),
            counts=sorted(_FORM_FOR),
        )
    if form is not None and FORMS[form].seats != counted.seats:
        raise InvalidRulesError(
            "form_and_players",
            N_("The form {form} has {count} players, not {players}: leave out --players."),
            form=form,
            count=len(FORMS[form].seats),
            players=len(counted.seats),
        )
    return form or counted.name


def _flag(option: Option, t: Translator) -> Any:
    name, explanation = option.name.replace("_", "-"), option.explanation(t)
    if option.name not in OPTIONS:
        forms = [form.name for form in FORMS.values() if option.name in form.options]
        explanation += " " + t("Only with --form {forms}.", forms=forms)
    if option.is_switch:
        opposite = f"without-{name}" if name.startswith("no-") else f"no-{name}"
        switch = typer.Option(f"--{name}/--{opposite}", help=explanation)
        return Annotated[bool | None, switch]
    values = "N" if option.limits else "|".join(map(option.word, option.choices))
    choice = typer.Option(f"--{name}", metavar=values, help=explanation)
    return Annotated[str | None, choice]
