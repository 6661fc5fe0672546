"""A mistake on the command line, in the user's language. Typer's own sentences are English."""

from typing import Any

import typer

from euchre.language import Translator


def explain_usage(error: typer.TyperException, t: Translator) -> str:
    # Typer keeps the classes of these errors private.
    match type(error).__name__, vars(error):
        case "NoSuchOption", {"option_name": name, "possibilities": [closest, *_]}:
            return t("There is no option {name}: did you mean {other}?", name=name, other=closest)
        case "NoSuchOption", {"option_name": name}:
            return t("There is no option {name}; --help lists them.", name=name)
        case "BadOptionUsage", {"option_name": name} if "requires" in error.message:
            return t("{name} needs a value.", name=name)
        case "BadOptionUsage", {"option_name": name}:
            return t("{name} takes no value.", name=name)
        case "MissingParameter", {"param": parameter} if parameter:
            return t("This command needs {name}.", name=_name(parameter))
        case "BadParameter", {"param": parameter} if parameter:
            return _explain_value(error, parameter, t)
        case _:
            return error.format_message()


def _explain_value(error: typer.TyperException, parameter: Any, t: Translator) -> str:
    name, least, most = _name(parameter), parameter.min, parameter.max
    # The cause is Pydantic's error, whose kinds are names such as `int_parsing`.
    faults: Any = getattr(error.__cause__, "errors", list)()
    kind, value = (faults[0]["type"], repr(faults[0]["input"])) if faults else ("", "")
    if kind.startswith("int_"):
        return t("{name} takes a whole number, not {value}.", name=name, value=value)
    if kind.startswith("float_"):
        return t("{name} takes a number like 0.5, not {value}.", name=name, value=value)
    if least is not None and most is not None:
        return t("{name} must be from {least} to {most}.", name=name, least=least, most=most)
    if least is not None:
        return t("{name} must be at least {least}.", name=name, least=least)
    return t("The value of {name} is not valid: {reason}", name=name, reason=error.message)


def _name(parameter: Any) -> str:
    return str(parameter.get_error_hint()).replace("'", "")
