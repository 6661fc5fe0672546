"""The table's side of the line protocol: another program as a bot."""

import json
import threading
from collections.abc import Sequence
from typing import Any, NamedTuple

from euchre.bots.bot import Bot, choices
from euchre.bots.external.child import Child, ChildError
from euchre.bots.finished import Finished
from euchre.language import N_, EuchreError, Message
from euchre.rules import Action, View
from euchre.rules.errors import quoted

DEFAULT_TIMEOUT = 10.0
# A program's first answer may take this many times longer, since it has to start up.
FIRST_ANSWER_ALLOWANCE = 6


class BotError(EuchreError):
    """A bot crashed, hung, wrote too much or answered wrongly.

    `code` says which. `fields` has the `player`, the `problem`, the `position` as the text of a
    `View`, and the `log`: the end of what the bot wrote to standard error.
    """


class ProgramBot:
    """Asks a program that speaks the bot protocol. After a failure, it is started afresh."""

    def __init__(self, name: str, command: Sequence[str], timeout: float = DEFAULT_TIMEOUT) -> None:
        self._name, self._command, self._timeout = name, command, timeout
        self._lock = threading.Lock()
        self._child = self._start()

    def choose(self, view: View) -> Action:
        return self.choose_with(view, {})

    def having_seen(self, finished: Sequence[Finished]) -> Bot:
        return _Shown(self, {"finished": [each.to_dict() for each in finished]})

    def choose_with(self, view: View, more: dict[str, Any]) -> Action:
        """`more` has further keys for the request."""
        choices(view)
        with self._lock:
            if self._child.has_stopped:
                self._child = self._start()
            try:
                return _action_in(self._ask(view.to_dict() | more), view)
            except ChildError as error:
                self._child.stop()
                raise BotError(
                    error.code,
                    N_("The bot {player} {problem}, in the position '{position}'"),
                    player=repr(self._name),
                    problem=Message(error.template, **error.fields),
                    position=str(view),
                    log=self._child.log,
                ) from None

    def close(self) -> None:
        self._child.stop(politely=not self._lock.locked())

    def _start(self) -> Child:
        return Child(self._command)

    def _ask(self, request: dict[str, Any]) -> dict[str, Any]:
        allowance = 1 if self._child.answers else FIRST_ANSWER_ALLOWANCE
        return read_answer(self._child.ask(json.dumps(request), self._timeout * allowance))


class _Shown(NamedTuple):
    program: ProgramBot
    more: dict[str, Any]

    def choose(self, view: View) -> Action:
        return self.program.choose_with(view, self.more)


def read_answer(line: str) -> dict[str, Any]:
    try:
        answer = json.loads(line)
    except (ValueError, RecursionError):
        answer = None
    if not isinstance(answer, dict) or not answer.keys() & {"action", "error"}:
        raise ChildError(
            "unreadable",
            N_('answered {text}, which is not JSON with an "action"'),
            text=quoted(line),
        )
    return answer


def _action_in(answer: dict[str, Any], view: View) -> Action:
    if "action" not in answer:
        raise ChildError("error", N_("failed with {error}"), error=repr(answer["error"])[:300])
    try:
        return view.check(answer["action"])
    except EuchreError:
        raise ChildError(
            "illegal",
            N_("answered {text}, which is not among the legal actions ({actions})"),
            text=quoted(answer["action"]),
            actions=[str(action) for action in view.legal_actions],
        ) from None
