import pytest
import torch
from torch import nn

from agri_mm.engine.optimizers import MuonAdamW, orthogonalize_matrices


def test_matrices_match_torch_muon_and_other_parameters_match_adamw():
    shapes = (32, 8, 3, 3), (32,), (4, 32)
    initial_weights = [torch.randn(shape) for shape in shapes]
    weights = [
        nn.Parameter(weight.clone(memory_format=torch.channels_last if weight.ndim == 4 else None))
        for weight in initial_weights
    ]
    reference_weights = [nn.Parameter(weight.reshape(len(weight), -1).clone()) for weight in initial_weights]
    settings = dict(lr=0.1, weight_decay=0.1)
    optimizers = (
        MuonAdamW(weights, **settings),
        torch.optim.Muon(reference_weights[:1], momentum=0.9, adjust_lr_fn="match_rms_adamw", **settings),
        torch.optim.AdamW(reference_weights[1:], **settings),
    )
    for _ in range(3):
        for weight, reference in zip(weights, reference_weights, strict=True):
            weight.grad = torch.randn_like(weight)
            reference.grad = weight.grad.reshape(reference.shape).clone()
        for optimizer in optimizers:
            optimizer.step()
    # torch's Muon computes its updates, about 0.05 in total, in bfloat16.
    torch.testing.assert_close(weights[0].flatten(1), reference_weights[0], atol=4e-3, rtol=0)
    torch.testing.assert_close(
        [weight.flatten() for weight in weights[1:]], [weight.flatten() for weight in reference_weights[1:]]
    )
    assert weights[0].grad is not None


def test_step_that_overflows_in_mixed_precision_is_skipped():
    weight = nn.Parameter(torch.ones(16, 16))
    scaler = torch.amp.GradScaler("cpu")
    optimizer = MuonAdamW([weight], lr=0.1, fused=True)
    scaler.scale((weight * torch.inf).sum()).backward()
    scaler.step(optimizer)
    assert (weight == 1).all()


@pytest.mark.parametrize("rank", [1, 5, 96])
def test_orthogonalization_applies_the_polynomial_to_each_singular_value(rank):
    shapes = (96, 864), (200, 96), (96, 96), (16, 40)
    matrices = [1e-4 * torch.randn(rows, rank) @ torch.randn(rank, columns) for rows, columns in shapes]
    for matrix, actual in zip(matrices, orthogonalize_matrices(matrices), strict=True):
        left, values, right = torch.linalg.svd(matrix.double(), full_matrices=False)
        values = values / values.norm()
        for _ in range(5):
            values = 3.4445 * values - 4.7750 * values**3 + 2.0315 * values**5
        expected = left * values @ right
        assert (actual - expected).norm() < 0.01 * expected.norm()
    assert not orthogonalize_matrices([torch.zeros(16, 32)])[0].any()
