"""The networks in PyTorch, and what they are asked to learn."""

from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from euchre.engine.core.state import MAX_LEGAL
from euchre.engine.network.networks import SUMMARY, Matrices, Shape
from euchre.lab.training.examples import Examples
from euchre.lab.training.sparse import sparse_product

# Weights of the lesser goals, beside the differences in value between the choices.
_EACH_STEP = 4.0  # the differences in each step's chance, which carry over to other scores
_LEVEL = 0.3  # the chances themselves
_HIDDEN_CARDS = 0.03  # guessing the other hands, a denser signal than one result
_ORDER, _CLEAR_LEAD = 8.0, 0.08  # the better of two searched choices should lead, by some points

# A result says more the less luck is left in the deal.
_BY_TRICK = np.array([0.8, 1.1, 1.5, 2.0, 2.0], np.float32)

# The readout is stored this much larger, so that one learning rate suits it and the layers.
_READOUT_SCALE = 0.125

# Half precision is several times faster where the processor has it, and far slower where not.
_PRECISION = torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32


class Model(nn.Module):
    def __init__(self, shape: Shape, hidden_slots: int, thrift: float) -> None:
        """`thrift` is the weight of keeping few units active, which makes the engine faster."""
        super().__init__()
        self.shape, self._hidden_slots, self._thrift = shape, hidden_slots, thrift
        _, *layers, traits = shape.matrices
        self.first = nn.Parameter(torch.randn(shape.inputs, shape.wide) * 0.06)
        self.first_bias = nn.Parameter(torch.full([shape.wide], -0.4))  # most units start silent
        self.layers = [nn.Linear(rows - 1, columns) for rows, columns in layers]
        self._registered = nn.ModuleList(self.layers)
        self.traits = nn.Parameter(torch.randn(traits) * 0.3 / shape.traits_an_action**0.5)
        self.readout = nn.Parameter(torch.zeros(shape.steps, SUMMARY))
        self.guess = nn.Linear(shape.stream, hidden_slots + shape.steps)  # for training only

    def hidden_matrices(self) -> list[Tensor]:
        return [layer.weight for layer in self.layers]

    @torch.no_grad()
    def export(self) -> dict[str, NDArray[Any]]:
        """The arrays that `engine.network.assemble` takes."""
        pairs = [
            (self.first, self.first_bias),
            *((each.weight.T, each.bias) for each in self.layers),
        ]
        arrays = {"readout": self.readout * _READOUT_SCALE}
        for layer, matrix in enumerate([*map(torch.vstack, pairs), self.traits]):
            gains = matrix.abs().amax(1).clamp_(min=1e-9) / 127
            arrays[f"{layer}"] = (matrix / gains[:, None]).round_().to(torch.int8)
            arrays[f"{layer}.gains"] = gains
        return {f"{self.shape.name}.{name}": array.numpy() for name, array in arrays.items()}

    @torch.no_grad()
    def restore(self, matrices: Matrices) -> None:
        """Take on exported weights. The guesses are not among them, and start from nothing."""
        name = self.shape.name
        first, *layers, traits = (
            torch.from_numpy(matrices[f"{name}.{n}"] * matrices[f"{name}.{n}.gains"][:, None])
            for n in range(len(self.shape.matrices))
        )
        pairs = [(each.weight.T, each.bias) for each in self.layers]
        pairs.insert(0, (self.first, self.first_bias))
        for (weight, bias), matrix in zip(pairs, [first, *layers], strict=True):
            weight.copy_(matrix[:-1])
            bias.copy_(matrix[-1])
        self.traits.copy_(traits)
        self.readout.copy_(torch.from_numpy(matrices[f"{name}.readout"]) / _READOUT_SCALE)
        self.guess.weight.zero_()

    def loss(self, examples: Examples) -> Tensor:
        """Summed over the examples."""
        reading, is_searched = self._read(examples), torch.tensor(examples["is_searched"])
        loss = reading.misses() + self._thrift * reading.activity
        if is_searched.any():
            loss += _ORDER * reading.disorder(is_searched)
        with torch.autocast("cpu", enabled=_PRECISION is torch.bfloat16):
            guesses = self.guess(reading.stream).float()
        guesses, levels = guesses.split([self._hidden_slots, self.shape.steps], 1)
        loss += _LEVEL * (levels - reading.by_example(reading.reached)).square().sum()
        if self.shape.name != "bidding":
            hidden = torch.tensor(examples["hidden"][:, : self._hidden_slots], dtype=torch.float32)
            # A searched position has no one layout to guess.
            loss += _HIDDEN_CARDS * (guesses - hidden).square().sum(1) @ (~is_searched).float()
        return loss

    def _read(self, examples: Examples) -> "_Reading":
        shape, tried = self.shape, examples["tried"]
        inputs = examples["rows"], examples["scales"], examples["row_count"].copy()
        wide = sparse_product(*inputs, self.first).to(_PRECISION)
        with torch.autocast("cpu", enabled=_PRECISION is torch.bfloat16):
            active = wide.add_(self.first_bias.to(_PRECISION)).relu_()
            activity = active.sum().float()
            stream = self.layers[0](active)
            for layer in self.layers[1:-1]:
                active = stream.relu()
                activity += active.sum()
                stream = layer(active).add_(stream)
            active = stream.relu()
            activity += active.sum()
            summary = self.layers[-1](active).float()

        owners, choices = np.nonzero(np.arange(MAX_LEGAL) < tried[:, None])
        traits = examples["traits"][owners, choices]
        lengths = np.full(len(owners), shape.traits_an_action, np.int16)
        each = sparse_product(traits, np.ones(traits.shape, np.float32), lengths, self.traits)
        owner = torch.from_numpy(owners)
        return _Reading(
            owner,
            torch.tensor(tried),
            (each * summary.index_select(0, owner)) @ (self.readout.T * _READOUT_SCALE),
            torch.from_numpy(examples["reached"][owners, choices, : shape.steps]),
            torch.from_numpy(examples["steps"][owners, : shape.steps]),
            torch.from_numpy((examples["weight"] * _BY_TRICK[examples["trick"]])[owners]),
            active,
            activity,
        )


class _Reading(NamedTuple):
    """What a network made of some examples. Most of it has a row for each choice that was tried."""

    owner: Tensor  # the choice's example
    tried: Tensor  # by example
    chances: Tensor
    reached: Tensor
    steps: Tensor
    weights: Tensor
    stream: Tensor  # by example
    activity: Tensor

    def by_example(self, figures: Tensor) -> Tensor:
        sums = torch.zeros(len(self.tried), figures.shape[1]).index_add(0, self.owner, figures)
        return sums / self.tried[:, None]

    def misses(self) -> Tensor:
        # The luck of the deal is common to all of a position's choices, so it is taken out.
        errors = self.chances - self.reached
        errors = errors - self.by_example(errors).index_select(0, self.owner)
        misses = (errors * self.steps).sum(1).square() + _EACH_STEP * errors.square().sum(1)
        return misses @ self.weights

    def disorder(self, is_searched: Tensor) -> Tensor:
        """For each two searched choices, what the worse one costs, if it looks the better."""
        weights = self.weights * is_searched[self.owner]
        values, results = ((each * self.steps).sum(1) for each in (self.chances, self.reached))
        total = torch.zeros(())
        for apart in range(1, int(self.tried.max())):
            is_pair = self.owner[apart:] == self.owner[:-apart]
            gain, lead = results[apart:] - results[:-apart], values[apart:] - values[:-apart]
            doubt = nn.functional.softplus(-gain.sign() * lead, beta=1 / _CLEAR_LEAD)
            total = total + (gain.abs() * doubt * is_pair) @ weights[apart:]
        return total
