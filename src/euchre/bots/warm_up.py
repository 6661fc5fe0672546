"""Gets the engine ready in the background, so that a first game need not wait for the compiler."""

import atexit
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Sequence

from euchre.bots.beginner import BeginnerBot
from euchre.bots.bot import Bot
from euchre.bots.finished import Finished, having_seen
from euchre.rules import Action, Deal, Rules, View

# Loading compiled code takes less than this, so only a first run meets the lighter player.
_PATIENCE_SECONDS = 1.5
_FOUR_HANDED = Rules()


def exercise_engine(rules: Rules = _FOUR_HANDED) -> None:
    """Run all the compiled code that the bots use in a form, which compiles or loads it."""
    from euchre.engine.policy.evaluation import evaluate
    from euchre.engine.rollouts import Rollouts

    deal = Deal.shuffled(Rules(form=rules.form), seed=0)
    view = deal.view(deal.turn)
    evaluate(view)
    Rollouts(view, seed=0).extend(1)


class _WarmUp:
    def __init__(self, form: str, field: str) -> None:
        """For the engine that plays `form`, and whose state alone has `field`."""
        self._form, self._field = form, field
        self._lock = threading.Lock()
        self._thread = threading.Thread(target=self._run, name="engine warm-up", daemon=True)
        self._compiler: subprocess.Popen[bytes] | None = None
        self._deadline: float | None = None
        self._is_stopped = False
        self.is_done = False

    def start(self) -> None:
        with self._lock:
            if self._deadline is None:
                self._deadline = time.monotonic() + _PATIENCE_SECONDS
                self._thread.start()
                atexit.register(self._stop)

    def is_ready(self) -> bool:
        assert self._deadline is not None
        self._thread.join(max(0.0, self._deadline - time.monotonic()))
        return not self._thread.is_alive()

    def _run(self) -> None:
        from euchre.engine.core.jit import awaits_caching
        from euchre.engine.rollouts import play_each

        # Compiling here would hold the GIL, and make the whole table stutter.
        with self._lock:
            if awaits_caching(play_each, self._field) and not self._is_stopped:
                quiet = subprocess.DEVNULL
                command = [sys.executable, "-P", "-m", __name__, self._form]
                self._compiler = subprocess.Popen(
                    command,
                    stdin=quiet,
                    stdout=quiet,
                    stderr=quiet,
                    # Out of reach of the terminal's Ctrl-C, which is for `_stop` to pass on.
                    start_new_session=True,
                    creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
                )
        if self._compiler:
            self._compiler.wait()
        if not self._is_stopped:
            exercise_engine(Rules(form=self._form))
            self.is_done = True

    def _stop(self) -> None:
        """Python must not shut down around a thread that is inside the compiler."""
        with self._lock:
            self._is_stopped = True
            if self._compiler:
                self._compiler.terminate()
        self._thread.join()


_four_handed, _other_forms = _WarmUp("four", "lone_march"), _WarmUp("two", "rung_count")


def engine_is_ready(rules: Rules = _FOUR_HANDED) -> bool:
    """Start getting the engine for these rules ready, and say whether it needs no long wait."""
    warm_up = _four_handed if rules.is_four_handed else _other_forms
    warm_up.start()
    return warm_up.is_ready()


def answers_at_once(rules: Rules) -> bool:
    """Whether a bot that does not search is sure to have nothing to compile or work out first.

    In the other forms it may have to tabulate the winning chances.
    """
    return _four_handed.is_done and rules.is_four_handed


class WarmingBot:
    """The bot that `make` gives once the engine is ready, and `beginner` until then."""

    def __init__(self, make: Callable[[], Bot]) -> None:
        self._make = make
        self._bot: Bot | None = None
        _four_handed.start()

    def having_seen(self, finished: Sequence[Finished]) -> Bot:
        return WarmingBot(lambda: having_seen(self._make(), finished))

    def choose(self, view: View) -> Action:
        if not (answers_at_once(view.rules) or engine_is_ready(view.rules)):
            return BeginnerBot().choose(view)
        self._bot = self._bot or self._make()
        return self._bot.choose(view)


if __name__ == "__main__":
    exercise_engine(Rules(form=sys.argv[1]))
