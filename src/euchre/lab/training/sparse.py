"""The product of a sparse matrix and a parameter, several times faster backwards than PyTorch's."""

from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

from euchre.engine.core.jit import compiled


class _Bags(NamedTuple):
    """A sparse matrix, as `embedding_bag` takes it."""

    columns: NDArray[np.int32]
    starts: NDArray[np.int32]
    scales: NDArray[np.float32]

    def times(self, dense: Tensor) -> Tensor:
        columns, starts, scales = map(torch.from_numpy, self)
        return functional.embedding_bag(
            columns, dense, starts, mode="sum", per_sample_weights=scales
        )


def sparse_product(
    columns: NDArray[np.int16],
    scales: NDArray[np.float32],
    lengths: NDArray[np.int16],
    parameter: Tensor,
) -> Tensor:
    """Row `i` of the sparse matrix has `scales[i]` at `columns[i]`, up to `lengths[i]` of them."""
    size = int(lengths.sum())
    matrix, transposed = (
        _Bags(np.empty(size, np.int32), np.zeros(height, np.int32), np.empty(size, np.float32))
        for height in (len(lengths), len(parameter))
    )
    _fill(np.ascontiguousarray(columns), np.ascontiguousarray(scales), lengths, matrix, transposed)
    product: Tensor = _Product.apply(parameter, matrix, transposed)  # type: ignore[no-untyped-call]
    return product


@compiled
def _fill(
    columns: NDArray[np.int16],
    scales: NDArray[np.float32],
    lengths: NDArray[np.int16],
    matrix: _Bags,
    transposed: _Bags,
) -> None:
    end = 0
    for row in range(len(lengths)):
        matrix.starts[row] = end
        for index in range(lengths[row]):
            matrix.columns[end], matrix.scales[end] = columns[row, index], scales[row, index]
            transposed.starts[columns[row, index]] += 1
            end += 1
    for column in range(1, len(transposed.starts)):
        transposed.starts[column] += transposed.starts[column - 1]
    for row in range(len(lengths) - 1, -1, -1):
        for index in range(lengths[row]):
            transposed.starts[columns[row, index]] -= 1
            place = transposed.starts[columns[row, index]]
            transposed.columns[place], transposed.scales[place] = row, scales[row, index]


class _Product(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, parameter: Tensor, matrix: _Bags, transposed: _Bags) -> Tensor:
        context.transposed = transposed
        return matrix.times(parameter.detach())

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor, None, None]:
        return context.transposed.times(gradients[0].contiguous()), None, None
