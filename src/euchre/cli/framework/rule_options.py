"""`--rules PRESET` and a flag for each house rule, made from the table of options."""

from inspect import Parameter
from typing import Annotated, Any

import typer

from euchre.entry import read_preset, read_rule_value
from euchre.language import Translator
from euchre.rules import OPTIONS, PRESETS, Option, Rules

_PRESET = "rules_preset"


def rule_parameters(t: Translator) -> list[Parameter]:
    preset = typer.Option(
        "--rules",
        metavar="PRESET",
        help=t(
            "The rules to start from: {names}. The flags below change single house rules.",
            names=tuple(PRESETS),
        ),
    )
    annotations = {_PRESET: Annotated[str | None, preset]}
    annotations |= {name: _flag(option, t) for name, option in OPTIONS.items()}
    return [
        Parameter(name, Parameter.KEYWORD_ONLY, default=None, annotation=annotation)
        for name, annotation in annotations.items()
    ]


def is_rule_parameter(name: str) -> bool:
    return name == _PRESET or name in OPTIONS


def take_rules(values: dict[str, Any]) -> Rules | None:
    """Remove the values of `rule_parameters`, and return their rules if any was given."""
    preset = values.pop(_PRESET)
    given = {name: value for name in OPTIONS if (value := values.pop(name)) is not None}
    if preset is None and not given:
        return None
    changes = {
        name: value if isinstance(value, bool) else read_rule_value(OPTIONS[name], value)
        for name, value in given.items()
    }
    return (
        Rules().replace(**changes)
        if preset is None
        else Rules.preset(read_preset(preset), **changes)
    )


def _flag(option: Option, t: Translator) -> Any:
    name = option.name.replace("_", "-")
    if option.is_switch:
        opposite = f"without-{name}" if name.startswith("no-") else f"no-{name}"
        switch = typer.Option(f"--{name}/--{opposite}", help=option.explanation(t))
        return Annotated[bool | None, switch]
    values = "N" if option.limits else "|".join(map(option.word, option.choices))
    choice = typer.Option(f"--{name}", metavar=values, help=option.explanation(t))
    return Annotated[str | None, choice]
