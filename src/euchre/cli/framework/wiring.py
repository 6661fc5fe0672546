"""Fills in a command's `Translator` and `Rules` parameters, which Typer could not."""

from collections.abc import Callable
from inspect import Parameter, Signature, signature
from typing import Any, get_type_hints

from euchre.cli.framework.options import Language
from euchre.cli.framework.rule_options import rule_parameters, take_rules
from euchre.language import Translator
from euchre.rules import Rules

_LANGUAGE = Parameter("lang", Parameter.KEYWORD_ONLY, default=None, annotation=Language)


def wire(command: Callable[..., None], t: Translator) -> Callable[..., None]:
    """The function that Typer should call in place of `command`.

    A parameter annotated `Translator` gets `t`. One annotated `Rules` turns into `--rules` and a
    flag for each house rule; as `Rules | None` it is None when none of those were given.
    """
    hints = get_type_hints(command, include_extras=True)
    translators = {name: t for name, hint in hints.items() if hint is Translator}
    rules_name = next((name for name, hint in hints.items() if hint in (Rules, Rules | None)), None)
    parameters = [
        parameter.replace(kind=Parameter.KEYWORD_ONLY, annotation=hints[name])
        for name, parameter in signature(command).parameters.items()
        if name not in translators and name != rules_name
    ]
    parameters += [_LANGUAGE, *(rule_parameters(t) if rules_name else ())]

    def wired(**values: Any) -> None:
        del values[_LANGUAGE.name]
        if rules_name:
            rules = take_rules(values)
            values[rules_name] = Rules() if rules is None and hints[rules_name] is Rules else rules
        command(**values, **translators)

    wired.__signature__ = Signature(parameters)  # type: ignore[attr-defined]
    wired.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return wired
