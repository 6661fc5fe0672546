"""A training run in a folder: checkpoints, resuming, and the files that the engine reads."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from contextlib import contextmanager
from pathlib import Path
from pickle import UnpicklingError
from typing import BinaryIO

import numpy as np
import torch

from euchre.engine.core.stakes import SHIPPED_RATES
from euchre.engine.network.networks import assemble, load_weights
from euchre.lab.training.courses import Course
from euchre.lab.training.duel import duel
from euchre.lab.training.learner import Learner, OtherMethodError
from euchre.lab.training.rates import outcome_rates
from euchre.language import N_, EuchreError

CHECKPOINT = "checkpoint.pt"
_SECONDS_A_CHECKPOINT = 60


class Run:
    """Goes on from the folder's checkpoint if it has one, and otherwise starts the course."""

    def __init__(self, folder: Path, course: Course, seed: int) -> None:
        self._folder, self._course = folder, course
        self._learner = Learner(course, seed)
        folder.mkdir(parents=True, exist_ok=True)
        if (folder / CHECKPOINT).exists():
            self._resume(folder / CHECKPOINT)

    def _resume(self, checkpoint: Path) -> None:
        try:
            self._learner.load_state_dict(torch.load(checkpoint, weights_only=True))
        except OtherMethodError as error:
            raise EuchreError(
                "other_training",
                N_("The run in {path} began with other options: give those, or use a new folder."),
                path=str(self._folder),
            ) from error
        except (
            AttributeError,
            UnpicklingError,
            EOFError,
            LookupError,
            RuntimeError,
            TypeError,
            ValueError,
        ) as error:
            raise EuchreError(
                "bad_checkpoint",
                N_("{path} is damaged, or is not a checkpoint of these networks."),
                path=str(checkpoint),
            ) from error

    @property
    def deals_played(self) -> int:
        return self._learner.deals_played

    def train(self, deals: int, threads: Executor, advance: Callable[[int], object]) -> Path:
        """Go on until `deals` have been played in all; the learning rate falls to 0 by then."""
        saved = time.monotonic()
        while (before := self.deals_played) < deals:
            self._learner.do_round(threads, before / deals)
            advance(self.deals_played - before)
            if time.monotonic() - saved > _SECONDS_A_CHECKPOINT:
                self._save()
                saved = time.monotonic()
        self._save()
        return self._folder / self._course.file_name

    def count_outcomes(self, deals: int, advance: Callable[[int], object]) -> Path:
        """Write the rates from which the four-handed engine works out winning chances."""
        weights = assemble(self._learner.matrices())
        with _replacing(self._folder / SHIPPED_RATES.name) as file:
            file.write(outcome_rates(weights, deals, self._learner.seed, advance).encode())
        return self._folder / SHIPPED_RATES.name

    def gain(self, deals: int) -> tuple[float, float]:
        """What four-handed weights gain on the shipped ones in points a deal, and its margin."""
        return duel(assemble(self._learner.matrices()), load_weights(), deals)

    def _save(self) -> None:
        with _replacing(self._folder / CHECKPOINT) as file:
            torch.save(self._learner.state_dict(), file)
        arrays = self._learner.matrices() | self._course.extras(self._learner.outcomes)
        with _replacing(self._folder / self._course.file_name) as file:
            np.savez_compressed(file, allow_pickle=False, **arrays)


@contextmanager
def _replacing(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only once it is whole."""
    draft = path.with_suffix(".part")
    with draft.open("wb") as file:
        yield file
    draft.replace(path)
