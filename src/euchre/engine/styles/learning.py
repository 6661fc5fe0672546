"""Updates an impression of a player with one more finished deal."""

import functools
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from euchre.engine.core.stakes import Floats
from euchre.engine.styles.choices import Choice, log_likelihoods
from euchre.engine.styles.family import PROGRAMS, styles_of, traits_at
from euchre.engine.styles.impression import TRAITS, Impression, people
from euchre.engine.styles.tablemates import SURELY_A_BOT

_SAMPLES = 2048
_DIGITS = 7

# The recorded people are keen players, and a newcomer may be further from them than they are from
# each other. So the first deals move an impression as if its spread were this much wider.
_OPEN_MIND = 1.5
_DRIFT = 0.001  # people change: with each deal, this share of the doubt about a stranger returns
_LEAST_CHANCE = 1e-4  # of being a program, so that the question stays open


def updated(impression: Impression, choices: Sequence[Choice]) -> Impression:
    """The normal distribution nearest to the impression once it has seen one deal's choices."""
    if not choices:
        return impression
    strangers = np.array(people().covariance) * _OPEN_MIND**2
    doubt = np.array(impression.covariance) if impression.deals else strangers
    doubt += _DRIFT * (strangers - doubt)
    traits = traits_at(replace(impression, covariance=_rounded(doubt)), standard_scores())
    fits = log_likelihoods(choices, np.concatenate([PROGRAMS, styles_of(traits)]))
    fits = np.exp(fits - fits.max())
    as_programs, odds = fits[: len(PROGRAMS)], fits[len(PROGRAMS) :] + 1e-300

    means = np.average(traits, 0, odds)
    covariance = np.cov(traits.T, aweights=odds / odds.sum(), bias=True)
    before = np.array([impression.bot_chance, impression.program_chance])
    after = before * as_programs
    after /= max(after.sum() + (1 - before.sum()) * odds.mean(), after.sum() / SURELY_A_BOT)
    bot, program = np.where(before, after.clip(_LEAST_CHANCE), 0).round(_DIGITS).tolist()
    return Impression(
        tuple(means.round(_DIGITS).tolist()),
        _rounded(covariance),
        bot,
        program,
        impression.deals + 1,
    )


def _rounded(covariance: Floats) -> tuple[tuple[float, ...], ...]:
    return tuple(map(tuple, ((covariance + covariance.T) / 2).round(_DIGITS).tolist()))


@functools.cache
def standard_scores() -> Floats:
    """Normal samples of the traits, with a mean of just 0 and a covariance of just 1.

    So a deal that says nothing of a trait leaves it as it was.
    """
    # The legacy generator is the one whose numbers NumPy promises never to change.
    half = np.random.RandomState(0).standard_normal((_SAMPLES // 2, len(TRAITS)))
    scores = np.concatenate([half, -half])
    whitened: Floats = scores @ np.linalg.inv(np.linalg.cholesky(scores.T @ scores / _SAMPLES)).T
    return whitened
