"""Typer's commands, with help in the user's language and no summary cut short."""

from typing import Any

from typer.core import TyperArgument, TyperCommand, TyperGroup, TyperOption

from euchre.cli.framework.errors import CommandError
from euchre.cli.framework.rule_options import is_rule_parameter
from euchre.language import N_, Translator

_ARGUMENTS, _OPTIONS, _HOUSE_RULES = N_("Arguments"), N_("Options"), N_("House rules")
_COMMANDS = N_("Commands")


# Typer keeps the class of a context private. Its `obj` is the translator.
class Command(TyperCommand):
    allow_extra_args = True  # so that they are refused here, in the user's language

    def invoke(self, ctx: Any) -> Any:
        if ctx.args:
            problem = N_("This command has no use for {text}; --help shows what it takes.")
            raise CommandError(ctx.obj(problem, text=repr(ctx.args[0])))
        return super().invoke(ctx)

    def get_help(self, ctx: Any) -> str:
        return _page(self, ctx, ctx.obj)


class Group(TyperGroup):
    def get_help(self, ctx: Any) -> str:
        return _page(self, ctx, ctx.obj)


def _page(command: Command | Group, context: Any, t: Translator) -> str:
    sections: dict[str, list[tuple[str, str]]] = {
        title: [] for title in (_COMMANDS, _ARGUMENTS, _OPTIONS, _HOUSE_RULES)
    }
    usage = [t("[OPTIONS]")]
    for parameter in command.params:
        if isinstance(parameter, TyperArgument):
            name = (parameter.metavar or str(parameter.name).upper()).strip("[].")
            name += "..." if parameter.nargs != 1 else ""
            usage.append(name if parameter.required else f"[{name}]")
            sections[_ARGUMENTS].append((name, _explanation(parameter, t)))
        elif isinstance(parameter, TyperOption) and (record := parameter.get_help_record(context)):
            title = _HOUSE_RULES if is_rule_parameter(str(parameter.name)) else _OPTIONS
            flag = _flag(record[0], parameter)
            sections[title].append((flag, _explanation(parameter, t)))
    sections[_OPTIONS].append(("-h, --help", t("Show this help.")))
    if isinstance(command, Group):
        usage.append(t("[COMMAND]"))
        sections[_COMMANDS] = [(name, each.help or "") for name, each in command.commands.items()]

    formatter = context.make_formatter()
    formatter.write_usage(context.command_path, " ".join(usage), prefix=t("Usage:") + " ")
    command.format_help_text(context, formatter)
    for title, rows in sections.items():
        if rows:
            with formatter.section(t(title)):
                formatter.write_dl(rows)
    return str(formatter.getvalue()).rstrip()


def _flag(as_typer_has_it: str, option: TyperOption) -> str:
    """Without a metavar, Typer shows a Python type such as `<int range>`."""
    flag, bracket, kind = as_typer_has_it.partition("<")
    if not bracket:
        return flag
    return flag + ("N" if kind.startswith(("int", "float")) else str(option.name).upper())


def _explanation(parameter: TyperArgument | TyperOption, t: Translator) -> str:
    explanation = t.gettext(parameter.help) if parameter.help else ""
    default = parameter.default
    if default in (None, "") or isinstance(default, bool) or not parameter.show_default:
        return explanation
    return f"{explanation} {t('Default: {value}.', value=default)}"
