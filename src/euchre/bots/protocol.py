"""The bot's side of the line protocol, which docs/programmers/bot-protocol.md describes."""

import json
from collections.abc import Iterator
from typing import Any, BinaryIO

from euchre.bots.bot import Bot, choices
from euchre.bots.finished import having_seen, read_finished
from euchre.language import ENGLISH, N_, EuchreError, Translator
from euchre.rules import Action, ImpossiblePositionError, UnreadableError, View

MAX_LINE_BYTES = 65_536


def answer_lines(bot: Bot, requests: BinaryIO, t: Translator = ENGLISH) -> Iterator[dict[str, str]]:
    """One answer for each line: `{"action": word}`, or `{"error": sentence}` for a bad one."""
    for line in _lines(requests):
        try:
            request = _read_request(line)
            view = View.from_dict(request)
            words, finished = _legal_words(request, view), read_finished(request.get("finished"))
            word = words[having_seen(bot, finished).choose(view)]
        except EuchreError as error:
            yield {"error": error.describe(t)}
        else:
            yield {"action": word}


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """Each line, or just enough of it to show that it is too long."""
    while line := stream.readline(MAX_LINE_BYTES + 1):
        rest = line
        while len(rest) > MAX_LINE_BYTES and not rest.endswith(b"\n"):
            rest = stream.readline(MAX_LINE_BYTES + 1)
        yield line


def _read_request(line: bytes) -> dict[str, Any]:
    if len(line) > MAX_LINE_BYTES:
        raise UnreadableError(
            "too_long", N_("The line is longer than {limit} bytes."), limit=MAX_LINE_BYTES
        )
    try:
        request = json.loads(line.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise UnreadableError("not_utf8", N_("The line is not UTF-8.")) from None
    except RecursionError:
        raise UnreadableError("too_deep", N_("The line is nested too deeply.")) from None
    except ValueError as error:
        raise UnreadableError("not_json", N_("The line is not JSON: {why}."), why=error) from None
    if not isinstance(request, dict):
        raise UnreadableError("not_an_object", N_("A request must be a JSON object."))
    return request


def _legal_words(request: dict[str, Any], view: View) -> dict[Action, str]:
    """The request's own spelling of each legal action, which is what its sender will look for."""
    actions = choices(view)
    listed = request.get("legal", [str(action) for action in actions])
    if not isinstance(listed, list):
        raise UnreadableError("no_legal_list", N_('The request needs a list called "legal".'))
    # A difference means that the two programs disagree about the rules or the position.
    words = {view.check(word): word for word in listed}
    if missing := [str(action) for action in actions if action not in words]:
        raise ImpossiblePositionError(
            "legal_incomplete",
            N_('The list "legal" leaves out {actions}, which these rules allow.'),
            actions=missing,
        )
    return words
