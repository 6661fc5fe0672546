"""What a player types at the prompt: a request, a number of the menu, or an action in words."""

from enum import Enum

from euchre import entry
from euchre.cli.terminal.menu import numbered_actions
from euchre.language import N_, Translator
from euchre.rules import Action, Phase, UnreadableError, View


class Request(Enum):
    """Something that a player may ask for at any prompt."""

    HINT = N_("hint")
    UNDO = N_("undo")
    SCORE = N_("score")
    RULES = N_("rules")
    HELP = N_("help")
    QUIT = N_("quit")


_OTHER_REQUEST_WORDS = {"?": Request.HELP, "exit": Request.QUIT}
_LONGEST_REQUEST = 100


def read_request(typed: str) -> Request | None:
    if len(typed) > _LONGEST_REQUEST:
        return None
    named = (request for request in Request if entry.is_word(typed, request.value))
    return _OTHER_REQUEST_WORDS.get(typed.strip().lower()) or next(named, None)


def read_action(typed: str, view: View, t: Translator) -> Action:
    """The legal action that `typed` means, or a `EuchreError` that says what is wrong with it."""
    numbered = {str(number): action for number, action in numbered_actions(view).items()}
    words = entry.plain(typed)
    if not typed.strip() and len(numbered) == 1:
        return view.legal_actions[0]
    if words in numbered and "-" not in typed:
        return numbered[words]
    # In an auction, any other number is a bid, and its refusal says what is wrong with it.
    if not words or (words.isdigit() and (view.phase is not Phase.AUCTION or "-" in typed)):
        raise UnreadableError(
            "no_such_choice",
            N_("Choose one of the numbers {numbers}, or type ? for help."),
            numbers=tuple(numbered),
        )
    try:
        return view.check(entry.read_action(typed, view, t))
    except UnreadableError as error:
        if error.code != "unreadable_action":
            raise
        raise UnreadableError(
            error.code,
            N_("{text} is not a card or a choice here; type a number, or ? for help."),
            text=error.fields["text"],
        ) from None
