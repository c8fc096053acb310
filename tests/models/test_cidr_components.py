"""Hand-computed values for the equations of CIDR-MobileNet."""

import math

import pytest
import torch
from mmengine.logging import MessageHub

from agri_mm.models.fusion.cfif import CFIF
from agri_mm.models.heads.mdbr import MDBRHead
from agri_mm.models.losses.regression import HuberLoss, PairwiseRankingLoss, compute_pairwise_hinge

NAN = math.nan


@pytest.mark.parametrize(
    ("weights", "expected_mix"),
    [
        ([1, 0, 0, 0], 3),
        ([0, 1, 0, 0], 2),
        ([0, 0, 1, 0], 0.1 * (3 - 2)),
        ([0, 0, 0, 1], 0.1 * 3 * 2),
        ([-1, 0, 0, 0], 0),
    ],
    ids=["rgb", "depth", "difference", "product", "rectified"],
)
def test_cfif_mixes_four_terms_and_adds_the_mean(weights, expected_mix):
    fusion = CFIF(channels=1).eval()
    fusion.mix[0].weight.data = torch.tensor(weights, dtype=torch.float32).view(1, 4, 1, 1)
    (fused,) = fusion(torch.full((1, 1, 1, 1), 3.0), torch.full((1, 1, 1, 1), 2.0))
    assert fused.item() == pytest.approx(expected_mix + 0.1 * (3 + 2) / 2, abs=1e-4)


@torch.no_grad()
def test_mdbr_blends_three_branches_and_adds_the_residual():
    head = MDBRHead(in_channels=1, hidden=1, bins=2).eval()
    for module in head.modules():
        if isinstance(module, torch.nn.Linear | torch.nn.Conv2d):
            module.weight.fill_(1)
        if isinstance(module, torch.nn.Linear):
            module.bias.zero_()
    head.bin_logits.bias.copy_(torch.tensor([1.0, 3.0]).log())
    head.gate.bias.copy_(torch.tensor([0.5, 0.3, 0.2]).log())
    head.residual.weight.fill_(-0.1)
    # The map (1, 3) pools to 2, the global estimate. The 3 x 3 sum gives (4, 4), so the local one is 4.
    binned = 0.25 * 0.25 + 0.75 * 0.75
    expected = 0.5 * 2 + 0.3 * 4 + 0.2 * binned - 0.1 * 2
    assert head([torch.tensor([[[[1.0, 3.0]]]])]).item() == pytest.approx(expected, abs=1e-4)


def test_mdbr_gives_each_target_its_own_outputs():
    head = MDBRHead(in_channels=4, targets=["leaf", "fruit"], bins=5)
    head([torch.rand(3, 4, 2, 2)])[:, 1].sum().backward()
    for layer in (head.gate, head.bin_logits, head.residual, head.local_branch):
        leaf, fruit = layer.bias.grad.chunk(2)
        assert fruit.any() and not leaf.any()


def test_huber_is_quadratic_then_linear_and_skips_missing_labels():
    pred = torch.tensor([[0.5, 3.0], [7.0, 9.0]], requires_grad=True)
    loss = HuberLoss()(pred, torch.tensor([[0.0, 0.0], [NAN, NAN]]))
    loss.backward()
    assert loss.item() == pytest.approx((0.5 * 0.5**2 + (3 - 0.5)) / 2)
    assert pred.grad.tolist() == [[0.25, 0.5], [0, 0]]
    assert HuberLoss()(pred, torch.full((2, 2), NAN)) == 0


@pytest.mark.parametrize(
    ("pred", "target", "expected"),
    [
        ([0.3, 0.5], [0.9, 0.1], 0.1 + 0.2),
        ([0.54, 0.5], [0.9, 0.1], 0.1 - 0.04),
        ([0.9, 0.1], [0.9, 0.1], 0),
        ([0.1, 0.9], [0.55, 0.5], 0),
        ([0.1, 0.9], [NAN, 0.5], 0),
    ],
    ids=["inverted", "inside the margin", "correct order", "labels too close", "missing"],
)
def test_ranking_hinge(pred, target, expected):
    loss = compute_pairwise_hinge(torch.tensor(pred), torch.tensor(target), pair_indices=torch.tensor([1, 0]))
    assert loss.item() == pytest.approx(expected)


def test_ranking_hinge_averages_over_valid_pairs_only():
    pred = torch.tensor([0.3, 0.5, 0.0, 1.0])
    target = torch.tensor([0.9, 0.1, 0.5, 0.5])
    assert compute_pairwise_hinge(pred, target, pair_indices=torch.tensor([1, 0, 3, 2])).item() == pytest.approx(0.3)


@pytest.mark.parametrize(("epoch", "expected"), [(0, 0), (9.99, 0), (10, 0.3 * 0.1), (57, 0.3 * 0.1)])
def test_ranking_loss_starts_after_ten_epochs(epoch, expected, monkeypatch):
    monkeypatch.setitem(MessageHub.get_current_instance().runtime_info, "schedule_epoch", epoch)
    torch.manual_seed(0)
    loss = PairwiseRankingLoss()(torch.zeros(16, 1), torch.arange(16.0)[:, None])
    assert loss.item() == pytest.approx(expected)
