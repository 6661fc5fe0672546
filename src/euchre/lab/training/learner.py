"""Policy iteration: play with the networks, learn from that play, and again."""

import copy
from concurrent.futures import Executor
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

from euchre.engine.core.rng import new_rng
from euchre.engine.network.networks import Shape, assemble
from euchre.lab.training.courses import FROM_NOTHING, Course
from euchre.lab.training.examples import AS_BYTES, EXAMPLE, Examples, chosen, joined
from euchre.lab.training.hidden import hidden_slots
from euchre.lab.training.model import Model
from euchre.lab.training.muon import Muon
from euchre.lab.training.selfplay import SelfPlay

_DEALS_A_TASK = 512
_ROUNDS_A_DRAW = 512  # how long one draw of rules and scores is used
_DECAY = 0.08
_LONGEST_AVERAGE = 100  # steps
_CHUNK = 1024  # examples at a time, so that their activations stay in the cache
_BATCH = 500  # the fewest examples that make a step
_REMEMBERED = 50_000  # the latest examples, from which those to study again are drawn


class OtherMethodError(Exception):
    """A checkpoint is of a run that learns in another way."""


class _Student:
    """One network, its optimisers, and the running average of it that plays."""

    def __init__(self, shape: Shape, course: Course) -> None:
        self.model = Model(shape, hidden_slots(course.seats), course.thrift)
        if course.start:
            self.model.restore(course.start)
        self.average = copy.deepcopy(self.model).requires_grad_(False)
        matrices = self.model.hidden_matrices()
        others = [p for p in self.model.parameters() if all(p is not m for m in matrices)]
        self.optimisers: list[torch.optim.Optimizer] = [
            Muon(matrices, weight_decay=_DECAY),
            torch.optim.AdamW(others, weight_decay=_DECAY, fused=True),
        ]
        self.steps = 0
        self.exported = self.average.export()
        self._waiting: Examples = np.empty(0, EXAMPLE)
        self._repeats, self._seen = course.repeats, 0
        self._memory = np.empty(_REMEMBERED if course.repeats else 0, AS_BYTES)

    def study(self, examples: Examples, rate: float) -> None:
        batch = self._waiting = joined([self._waiting, examples])
        if len(batch) * (1 + self._repeats) < _BATCH:
            return
        if self._repeats:
            batch = joined([batch, self._recall(batch)])
        for start in range(0, len(batch), _CHUNK):
            loss = self.model.loss(batch[start : start + _CHUNK])
            (loss / len(batch)).backward()  # type: ignore[no-untyped-call]
        self.steps, self._waiting = self.steps + 1, batch[:0]
        for optimiser in self.optimisers:
            optimiser.param_groups[0]["lr"] = rate * min(1, self.steps / 10)
            optimiser.step()
            optimiser.zero_grad()
        share = 1 / (1 + min(self.steps / 30, _LONGEST_AVERAGE))
        for average, latest in zip(self.average.parameters(), self.model.parameters(), strict=True):
            average.lerp_(latest.detach(), share)
        self.exported = self.average.export()

    def _recall(self, fresh: Examples) -> Examples:
        """Remember these examples, and draw some to study again."""
        self._memory[(self._seen + np.arange(len(fresh))) % _REMEMBERED] = fresh.view(AS_BYTES)
        self._seen += len(fresh)
        known, random = min(self._seen, _REMEMBERED), np.random.default_rng(self.steps)
        return self._memory[random.integers(known, size=self._repeats * len(fresh))].view(EXAMPLE)

    def parts(self) -> list[Any]:
        return [self.model, self.average, *self.optimisers]


class Learner:
    def __init__(self, course: Course, seed: int) -> None:
        torch.set_num_threads(1)
        torch.manual_seed(seed)
        self.seed, self._rounds, self._tasks = seed, 0, 0
        self._course = course
        self._students = [_Student(shape, course) for shape in course.shapes]
        self.outcomes = course.first_outcomes()  # how deals end, recent rounds counting most
        self._unstudied: list[SelfPlay] = []
        self._draw_settings()

    @property
    def deals_played(self) -> int:
        return self._tasks * _DEALS_A_TASK

    def matrices(self) -> dict[str, NDArray[Any]]:
        return {name: array for each in self._students for name, array in each.exported.items()}

    def do_round(self, threads: Executor, progress: float) -> None:
        """Play a round while learning from the last. `progress` runs from 0 to 1 over the run."""
        count = self._course.tasks_a_round(self._tasks)
        seeds = [self.seed << 32 | self._tasks + task for task in range(count)]
        weights = assemble(self.matrices(), self._course.shapes)
        rate, play = self._course.method.rate * (1 - progress), self._course.play
        learning = threads.submit(self._learn, self._unstudied, rate)
        playing = [
            threads.submit(play, self._settings, _DEALS_A_TASK, weights, new_rng(seed))
            for seed in seeds
        ]
        self._unstudied = [each.result() for each in playing]
        learning.result()
        self._rounds, self._tasks = self._rounds + 1, self._tasks + count
        if self._rounds % _ROUNDS_A_DRAW == 0:
            self._draw_settings()

    def _learn(self, played: list[SelfPlay], rate: float) -> None:
        torch.set_num_threads(1)  # each thread has its own setting
        for network, student in enumerate(self._students):
            parts = [chosen(p.examples, p.examples["network"] == network) for p in played]
            student.study(joined(parts), rate)
        self.outcomes *= 0.99
        for each in played:
            self.outcomes += self._course.count(each.endings)

    def _draw_settings(self) -> None:
        random = np.random.default_rng([self.seed, self._rounds])
        self._settings = self._course.draw_settings(self.outcomes, random)

    def state_dict(self) -> dict[str, Any]:
        return {
            "method": self._course.method.name,
            "seed": self.seed,
            "rounds": self._rounds,
            "tasks": self._tasks,
            "outcomes": self.outcomes.tolist(),
            "steps": [student.steps for student in self._students],
            "parts": [[part.state_dict() for part in each.parts()] for each in self._students],
        }

    def load_state_dict(self, saved: dict[str, Any]) -> None:
        if saved.get("method", FROM_NOTHING.name) != self._course.method.name:
            raise OtherMethodError
        self.seed, self._rounds, self._tasks = saved["seed"], saved["rounds"], saved["tasks"]
        self.outcomes = np.reshape(saved["outcomes"], self.outcomes.shape)
        for student, steps, parts in zip(
            self._students, saved["steps"], saved["parts"], strict=True
        ):
            student.steps = steps
            for part, state in zip(student.parts(), parts, strict=True):
                part.load_state_dict(state)
            student.exported = student.average.export()
        self._draw_settings()
