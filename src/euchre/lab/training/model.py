"""The networks in PyTorch, and what they are asked to learn."""

from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from euchre.engine.core.state import MAX_LEGAL
from euchre.engine.network.networks import SUMMARY, Shape
from euchre.lab.training.selfplay import Examples
from euchre.lab.training.sparse import sparse_product

# Weights of the lesser goals, beside the differences in value between the choices.
_EACH_STEP = 4.0  # the differences in each step's chance, which carry over to other scores
_LEVEL = 0.3  # the chances themselves
_HIDDEN_CARDS = 0.03  # guessing the other hands, a denser signal than one result
_ACTIVITY = 4e-5  # fewer active units make the engine faster

# A result says more the less luck is left in the deal.
_BY_TRICK = np.array([0.8, 1.1, 1.5, 2.0, 2.0], np.float32)

# The readout is stored this much larger, so that one learning rate suits it and the layers.
_READOUT_SCALE = 0.125

# Half precision is several times faster where the processor has it, and far slower where not.
_PRECISION = torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32


class Model(nn.Module):
    def __init__(self, shape: Shape, hidden_slots: int) -> None:
        super().__init__()
        self.shape, self._hidden_slots = shape, hidden_slots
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

    def loss(self, examples: Examples) -> Tensor:
        """The summed loss on these examples."""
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
            summary, guesses = self.layers[-1](active).float(), self.guess(active).float()

        owners, choices = np.nonzero(np.arange(MAX_LEGAL) < tried[:, None])
        traits = examples["traits"][owners, choices]
        lengths = np.full(len(owners), shape.traits_an_action, np.int16)
        each = sparse_product(traits, np.ones(traits.shape, np.float32), lengths, self.traits)
        owner = torch.from_numpy(owners)
        chances = (each * summary.index_select(0, owner)) @ (self.readout.T * _READOUT_SCALE)
        reached = torch.from_numpy(examples["reached"][owners, choices, : shape.steps])

        def by_example(figures: Tensor) -> Tensor:
            sums = torch.zeros(len(tried), shape.steps).index_add(0, owner, figures)
            return sums / torch.tensor(tried)[:, None]

        # The luck of the deal is common to all of a position's choices, so it is taken out.
        errors = chances - reached
        errors = errors - by_example(errors).index_select(0, owner)
        steps = torch.from_numpy(examples["steps"][owners, : shape.steps])
        misses = (errors * steps).sum(1).square() + _EACH_STEP * errors.square().sum(1)
        weights = examples["weight"] * _BY_TRICK[examples["trick"]]
        loss: Tensor = misses @ torch.from_numpy(weights[owners]) + _ACTIVITY * activity
        guesses, levels = guesses.split([self._hidden_slots, shape.steps], 1)
        loss += _LEVEL * (levels - by_example(reached)).square().sum()
        if shape.name != "bidding":
            hidden = torch.tensor(examples["hidden"][:, : self._hidden_slots], dtype=torch.float32)
            loss += _HIDDEN_CARDS * nn.functional.mse_loss(guesses, hidden, reduction="sum")
        return loss
