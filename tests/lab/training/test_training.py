import json
import re
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from euchre.engine.core.rng import new_rng
from euchre.engine.core.stakes import NEAR_END, WinChances, shipped_chances
from euchre.engine.general.networks import OUTCOMES, shapes_of, shipped_weights
from euchre.engine.network.networks import (
    BIDDING,
    SHAPES,
    SHIPPED_WEIGHTS,
    TRUMP_PLAY,
    assemble,
    load_weights,
)
from euchre.lab.training.courses import FROM_NOTHING, FROM_SHIPPED, course_for
from euchre.lab.training.duel import duel, first_deal
from euchre.lab.training.selfplay import self_play
from euchre.lab.training.settings import draw_settings
from euchre.rules import PRESETS


@pytest.fixture
def small_rounds(monkeypatch):
    pytest.importorskip("torch", reason="training needs the extra `train`")
    from euchre.lab.training import courses, learner

    monkeypatch.setattr(learner, "_BATCH", 40)
    monkeypatch.setattr(courses, "_SETTINGS", 64)
    monkeypatch.setattr(courses, "_DEALS_A_SEARCHED_ONE", 32)
    monkeypatch.setattr(learner, "_DEALS_A_TASK", 32)


def played_examples(deals):
    settings = draw_settings(200, shipped_chances("standard"), np.random.default_rng(1))
    return self_play(settings, deals, load_weights(), new_rng(1)).examples


@pytest.mark.slow
def test_in_self_play_the_networks_own_choice_does_best():
    examples = played_examples(4000)
    assert (examples["tried"] >= 2).all()
    for network in (BIDDING, TRUMP_PLAY):
        own, steps = examples[examples["network"] == network], slice(SHAPES[network].steps)
        gained = own["reached"][:, 0, steps] - own["reached"][:, 1, steps]
        assert np.average((gained * own["steps"][:, steps]).sum(1), weights=own["weight"]) > 0.02


@pytest.mark.usefixtures("small_rounds")
@pytest.mark.slow
def test_learning_lowers_the_loss_on_new_deals():
    from euchre.lab.training.learner import Learner

    student, examples = (
        Learner(course_for("four"), seed=1)._students[BIDDING],
        played_examples(2000),
    )
    examples = examples[examples["network"] == BIDDING]
    before = student.average.loss(examples[1::2]).item()
    for _ in range(20):
        student.study(examples[::2], rate=2e-3)
    assert student.average.loss(examples[1::2]).item() < 0.97 * before


@pytest.mark.usefixtures("small_rounds")
@pytest.mark.slow
def test_the_sparse_product_and_its_gradient_equal_the_dense_ones():
    import torch

    from euchre.lab.training.sparse import sparse_product

    rng = np.random.default_rng(1)
    columns, lengths = rng.integers(9, size=(6, 5), dtype=np.int16), np.arange(6, dtype=np.int16)
    scales = rng.normal(size=(6, 5)).astype(np.float32)
    dense = [np.bincount(columns[n, :n], scales[n, :n], 10) for n in lengths]
    parameter = torch.tensor(rng.normal(size=(10, 4)), dtype=torch.float32, requires_grad=True)
    products = (
        sparse_product(columns, scales, lengths, parameter),
        torch.tensor(np.array(dense), dtype=torch.float32) @ parameter,
    )
    torch.testing.assert_close(*products)
    torch.testing.assert_close(
        *(torch.autograd.grad(p.square().sum(), parameter) for p in products)
    )


def sizes(matrices):
    return {name: matrix.shape for name, matrix in matrices.items()}


@pytest.mark.usefixtures("small_rounds")
@pytest.mark.slow
def test_the_command_trains_resumes_and_writes_what_the_engine_reads(cli, tmp_path):
    from euchre.lab.training.run import Run

    assert cli("train", tmp_path, "--deals", 128, "--table-deals", 100).status == 0
    first = dict(np.load(tmp_path / "network.npz"))
    assert sizes(first) == sizes(np.load(SHIPPED_WEIGHTS))
    assert duel(load_weights(tmp_path / "network.npz"), load_weights(), 200)[0] < 0
    rates = json.loads((tmp_path / "outcome_rates.json").read_text())
    assert list(rates) == list(PRESETS)
    assert np.shape(rates["british"]) == (NEAR_END, NEAR_END, 9)
    assert 0 < WinChances(np.array(rates["british"], float)).dealing(11, 11) < 1

    resumed, rounds = Run(tmp_path, course_for("four"), seed=99), []
    with ThreadPoolExecutor(1) as thread:
        resumed.train(128, thread, rounds.append)
        assert all((np.load(tmp_path / "network.npz")[name] == first[name]).all() for name in first)
        resumed.train(256, thread, rounds.append)
    assert rounds == [64, 64]
    assert (np.load(tmp_path / "network.npz")["trump.3"] != first["trump.3"]).any()


@pytest.mark.usefixtures("small_rounds")
@pytest.mark.slow
def test_a_damaged_checkpoint_is_named_and_kept(cli, tmp_path):
    (tmp_path / "checkpoint.pt").write_bytes(b"not a checkpoint")
    result = cli("train", tmp_path)
    assert result.status == 2
    assert "checkpoint.pt is damaged" in result.stderr
    assert (tmp_path / "checkpoint.pt").read_bytes() == b"not a checkpoint"


@pytest.mark.usefixtures("small_rounds")
@pytest.mark.slow
@pytest.mark.parametrize("form", ["two", "three", "six", "bid"])
def test_the_command_trains_another_form(cli, tmp_path, form):
    result = cli("train", tmp_path, "--form", form, "--deals", 256)
    assert (result.status, result.stdout) == (0, f"Wrote {tmp_path / form}.npz.\n")
    weights = load_weights(tmp_path / f"{form}.npz", shapes_of(form))
    assert weights.shape == shipped_weights(form).shape
    with np.load(tmp_path / f"{form}.npz") as arrays:
        assert arrays["cards.readout"].any()
        assert arrays[OUTCOMES].sum() > 150
    assert "not a checkpoint of these networks" in cli("train", tmp_path).stderr


@pytest.mark.usefixtures("small_rounds")
@pytest.mark.slow
@pytest.mark.parametrize("form", ["four", "three"])
def test_a_run_from_the_shipped_weights_begins_with_just_those(form):
    from euchre.lab.training.learner import Learner

    course = course_for(form, FROM_SHIPPED)
    for student in Learner(course, seed=1)._students:
        for name, array in student.exported.items():
            np.testing.assert_allclose(array, course.start[name], rtol=1e-5)


@pytest.mark.usefixtures("small_rounds")
@pytest.mark.slow
@pytest.mark.parametrize("flag", ["--from-shipped", "--exploit"])
def test_a_run_from_the_shipped_weights_changes_them_and_says_what_it_gained(cli, tmp_path, flag):
    sizes = ("--deals", 1536, "--table-deals", 100, "--match-deals", 500)
    result = cli("train", tmp_path, flag, *sizes)
    assert result.status == 0
    gain = re.search(r"Against the shipped weights: (\S+) ± \S+ points a deal", result.stdout)
    assert abs(float(gain[1].replace("\N{MINUS SIGN}", "-"))) < 0.1
    shipped, learnt = dict(np.load(SHIPPED_WEIGHTS)), dict(np.load(tmp_path / "network.npz"))
    assert learnt.keys() == shipped.keys()
    changed = (name for name, array in learnt.items() if not np.allclose(array, shipped[name]))
    assert {name.split(".")[0] for name in changed} >= {"bidding", "trump"}
    assert "began with other options" in cli("train", tmp_path).stderr


@pytest.mark.slow
def test_only_weights_that_play_well_already_study_endgames_by_search():
    def searched(method):
        played = course_for("four", method).play(first_deal(), 512, load_weights(), new_rng(1))
        return played.examples["is_searched"].mean()

    assert 0 < searched(FROM_SHIPPED) < 0.5
    assert searched(FROM_NOTHING) == 0


def without_judgement():
    """Weights that value all cards alike."""
    shipped = dict(np.load(SHIPPED_WEIGHTS))
    blind = (name for name in shipped if name.endswith("readout") and "bidding" not in name)
    return assemble(shipped | {name: 0 * shipped[name] for name in blind})


@pytest.mark.slow
def test_a_duel_is_level_between_equals_and_won_by_the_better():
    assert duel(load_weights(), load_weights(), 100) == (0, 0)
    gain, margin = duel(load_weights(), without_judgement(), 1000)
    assert gain > margin > 0
    assert duel(without_judgement(), load_weights(), 1000) == (-gain, margin)


@pytest.mark.slow
def test_the_frozen_weights_play_the_team_that_does_not_learn():
    def learners_gain(weights, frozen):
        points = self_play(first_deal(), 2000, weights, new_rng(1), frozen).endings["points"]
        net = points[:, 0] - points[:, 1]
        return (net[::2].mean() - net[1::2].mean()) / 2  # the teams learn in turn

    good, bad = load_weights(), without_judgement()
    assert learners_gain(good, bad) > learners_gain(bad, good) + 0.1


def test_an_exploiter_of_another_form_is_refused(cli, tmp_path):
    result = cli("train", tmp_path / "run", "--exploit", "--form", "two")
    assert result.status == 2
    assert "four-handed" in result.stderr
    assert not (tmp_path / "run").exists()


def test_an_unknown_form_is_named_and_leaves_no_folder(cli, tmp_path):
    result = cli("train", tmp_path / "run", "--form", "five")
    assert result.status == 2
    assert "no form of the game called" in result.stderr
    assert not (tmp_path / "run").exists()


@pytest.mark.usefixtures("small_rounds")
@pytest.mark.slow
def test_muon_steps_as_the_one_in_pytorch_does():
    import torch

    from euchre.lab.training.muon import Muon

    torch.manual_seed(1)
    ours, theirs = (torch.nn.Parameter(torch.ones(24, 16)) for _ in range(2))
    optimisers = (
        Muon([ours], weight_decay=0.1),
        torch.optim.Muon([theirs], weight_decay=0.1, adjust_lr_fn="match_rms_adamw"),
    )
    for _ in range(3):
        ours.grad = theirs.grad = torch.randn(24, 16)
        for optimiser in optimisers:
            optimiser.param_groups[0]["lr"] = 1.0
            optimiser.step()
    assert (ours - theirs).norm() < 0.05 * (theirs - 0.9**3).norm()
