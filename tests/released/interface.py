"""Lists what a program may rely on: public names, their arguments, flags and routes.

`python -m tests.released.interface` prints today's list, to be kept at a release.
"""

import dataclasses
import enum
import importlib
import inspect
import json
import re
from unittest.mock import MagicMock

import typer

from euchre.cli.app import command_names
from euchre.cli.framework.wiring import wire
from euchre.language import ENGLISH
from euchre.web.app import create_app

PACKAGES = (
    "euchre",
    "euchre.rules",
    "euchre.language",
    "euchre.bots",
    "euchre.bots.players",
    "euchre.records",
    "euchre.coach",
    "euchre.lab.arena",
    "euchre.lab.workers",
    "euchre.lab.pettingzoo",
)
INTERNAL_CONSTRUCTORS = re.compile(
    r"euchre(\.rules)?\.(Deal|View|Game)|euchre\.records\.(?!Mark$).*"
)


def parameters(function):
    """Each argument as [name, kind, default], or None for something that is not a function."""
    if not (callable(function) and (inspect.isroutine(function) or inspect.isclass(function))):
        return None
    try:
        found = inspect.signature(function).parameters.values()
    except ValueError:  # a class that is written in C
        return None
    return [
        [each.name, each.kind.name, None if each.default is each.empty else _plain(each.default)]
        for each in found
    ]


def _plain(default):
    return re.sub(r" at 0x\w+", "", repr(default))


def _members(kind):
    ours = [base for base in kind.__mro__ if base.__module__.startswith("euchre")]
    names = {name for base in ours for name in (*vars(base), *inspect.get_annotations(base))}
    if dataclasses.is_dataclass(kind):
        names |= {field.name for field in dataclasses.fields(kind)}
    return sorted(name for name in names if not name.startswith("_"))


def names():
    found = {}
    for package in PACKAGES:
        module = importlib.import_module(package)
        for name in module.__all__:
            value, path = getattr(module, name), f"{package}.{name}"
            is_class = inspect.isclass(value)
            hidden = is_class and (
                issubclass(value, enum.Enum) or INTERNAL_CONSTRUCTORS.fullmatch(path)
            )
            found[path] = None if hidden else parameters(value)
            for member in _members(value) if is_class else ():
                found[f"{path}.{member}"] = parameters(getattr(value, member, None))
    return found


def enumerations():
    """The members of each public enumeration, in order: programs loop over them."""
    modules = map(importlib.import_module, PACKAGES)
    values = (getattr(module, name) for module in modules for name in module.__all__)
    return {
        kind.__name__: [[member.name, member.value] for member in kind]
        for kind in values
        if inspect.isclass(kind) and issubclass(kind, enum.Enum)
    }


def flags():
    found = {}
    for name in command_names():
        app = typer.Typer(add_completion=False)
        app.command()(wire(importlib.import_module(f"euchre.cli.commands.{name}").command, ENGLISH))
        taken = typer.main.get_command(app).params
        found[name] = sorted(flag for each in taken for flag in (*each.opts, *each.secondary_opts))
    return found


def routes():
    def walk(entries):
        for entry in entries:
            if included := getattr(entry, "original_router", None):
                yield from walk(included.routes)
            else:
                path = re.sub(r"\{.*?\}", "{}", entry.path)
                yield from (f"{method} {path}" for method in getattr(entry, "methods", ["ANY"]))

    return sorted(walk(create_app(MagicMock()).routes))


def interface():
    return {"names": names(), "enumerations": enumerations(), "flags": flags(), "routes": routes()}


if __name__ == "__main__":
    sections = []
    for title, section in interface().items():
        if isinstance(section, dict):
            lines = ",\n".join(f"{json.dumps(key)}: {json.dumps(section[key])}" for key in section)
            sections.append(f'"{title}": {{\n{lines}\n}}')
        else:
            sections.append(f'"{title}": {json.dumps(section, indent=0)}')
    print("{\n" + ",\n".join(sections) + "\n}")
