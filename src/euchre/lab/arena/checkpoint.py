"""Keeps an unfinished match's result on disk, so that the match can be resumed."""

import hashlib
import json
import os
from dataclasses import replace
from pathlib import Path
from typing import Any

from euchre.lab.arena.match import Match
from euchre.lab.arena.result import Calls, Loss, Result
from euchre.language import N_, EuchreError

_FORMAT, _VERSION = "best-bower-arena", 1
_MAX_BYTES = 8_000_000


class Checkpoint:
    """The file of one match. Its length and its timeout may differ when it is resumed."""

    def __init__(self, folder: Path, match: Match, *, seed_was_drawn: bool) -> None:
        self._match = match
        seed = None if seed_was_drawn else match.seed
        teams, stop = (match.first, match.second), (match.stop_early, match.hurdle)
        settings = [teams, match.games, str(match.rules), seed, match.samples, stop]
        identity = json.dumps(settings if match.seen is None else [*settings, match.seen])
        self.path = folder / f"{hashlib.sha256(identity.encode()).hexdigest()[:16]}.json"

    def save(self, result: Result) -> None:
        stored = {
            "format": _FORMAT,
            "version": _VERSION,
            "seed": result.match.seed,
            "scores": sorted(result.scores.items()),
            "calls": [result.first, result.second],
            "worst": result.worst,
        }
        self.path.parent.mkdir(parents=True, exist_ok=True)
        unfinished = self.path.with_suffix(f".{os.getpid()}.part")
        unfinished.write_text(json.dumps(stored), encoding="utf-8")
        unfinished.replace(self.path)

    def load(self) -> Result:
        try:
            with self.path.open("rb") as file:
                return self._result_in(json.loads(file.read(_MAX_BYTES)))
        except FileNotFoundError:
            raise EuchreError(
                "nothing_to_resume",
                N_("No run with these teams and options was interrupted: leave out --resume."),
            ) from None
        except (ValueError, TypeError, LookupError, OverflowError, RecursionError):
            raise EuchreError(
                "damaged_checkpoint",
                N_("{path} is damaged, or from a newer release: leave out --resume to start anew."),
                path=self.path,
            ) from None

    def _result_in(self, stored: Any) -> Result:
        if (stored["format"], stored["version"]) != (_FORMAT, _VERSION):
            raise ValueError
        least, most = self._match.limits
        scores = {float(score): int(times) for score, times in stored["scores"]}
        if not all(least <= score <= most and times > 0 for score, times in scores.items()):
            raise ValueError
        first, second = (Calls._make(map(int, calls)) for calls in stored["calls"])
        worst = tuple(
            Loss(float(score), int(number), tuple((int(side), str(game)) for side, game in games))
            for score, number, games in stored.get("worst", [])[: self._match.keep_worst]
        )
        return Result(replace(self._match, seed=int(stored["seed"])), scores, first, second, worst)
