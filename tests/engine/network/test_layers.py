import os
import subprocess
import sys

import numpy as np
import pytest

from euchre.engine.network import layers
from euchre.engine.network.vectors import HAS_AVX2, LINE, LOOK_AHEAD, UNIT

WIDTHS = (128, 256, 384, 512)


def multiplied(width):
    """The sums of a random sparse layer, and what they would be without rounding."""
    rng = np.random.default_rng(width)
    levels = rng.integers(-127, 128, (300, width), np.int8)
    gains = rng.uniform(0.001, 0.005, 300).astype(np.float32)
    matrix = layers.pack(levels, gains)
    rows, scales = rng.integers(300, size=70), rng.normal(size=70)
    terms = [layers.term_of(matrix, *each) for each in zip(rows, scales, strict=True)]
    base, sums = rng.normal(size=(2, width)).astype(np.float32)
    layers.multiply(
        matrix, 300, width, np.array(terms + [0] * LOOK_AHEAD, np.int32), 70, base, sums
    )
    return sums, base + scales @ (levels * gains[:, None])[rows]


def rectified():
    """The terms that random sums give, and the rows and multipliers that they should have."""
    rng = np.random.default_rng(1)
    sums, gains = rng.normal(size=256).astype(np.float32), np.full(256, 0.004, np.float32)
    matrix, terms = (
        layers.pack(np.zeros((256, 128), np.int8), gains),
        np.empty(256 + LINE, np.int32),
    )
    listed = layers.rectify(sums, 256, matrix, terms)
    return terms[:listed], np.flatnonzero(sums > 0), sums[sums > 0] * 0.004 * 2**8 / UNIT


def fingerprint():
    return str([rectified()[0].tolist(), *(multiplied(width)[0].tolist() for width in WIDTHS)])


@pytest.mark.parametrize("width", WIDTHS)
def test_a_sparse_layer_equals_the_matrix_product_but_for_rounding(width):
    sums, exact = multiplied(width)
    assert exact.std() > 1.5
    assert np.abs(sums - exact).mean() < 0.015
    assert sums == pytest.approx(exact, abs=0.06)


def test_the_rectifier_lists_just_the_positive_sums():
    terms, rows, multipliers = rectified()
    assert (terms >> 16).tolist() == rows.tolist()
    assert terms & 0xFFFF == pytest.approx(multipliers, abs=0.51)


def printed_with(expression, **settings):
    command = [sys.executable, "-c", f"import {__name__} as tests; print({expression})"]
    return subprocess.check_output(command, env=os.environ | settings, text=True).rstrip()


@pytest.mark.slow
def test_a_processor_without_wide_vectors_gets_the_same_sums():
    expression = "tests.layers.rectify.__name__, tests.fingerprint()"
    assert printed_with(expression, NUMBA_CPU_NAME="generic") == f"rectify_anywhere {fingerprint()}"


@pytest.mark.slow
@pytest.mark.skipif(not HAS_AVX2, reason="this processor has no AVX2")
def test_avx2_alone_gets_the_same_sums():
    settings = {"NUMBA_CPU_NAME": "haswell", "NUMBA_CPU_FEATURES": "+avx2"}
    printed = printed_with("tests.layers.LANES, tests.fingerprint()", **settings)
    assert printed == f"8 {fingerprint()}"
