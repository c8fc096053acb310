"""Muon (Jordan et al., 2024): momentum SGD that orthogonalizes the update of each weight matrix."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import Any

import torch
from torch import Tensor

from agri_mm.registry import OPTIMIZERS

_NEWTON_SCHULZ_COEFFICIENTS = 3.4445, -4.7750, 2.0315
_NEWTON_SCHULZ_STEPS = 5
_MIN_NORM = 1e-7
_MIN_MATRIX_DIMENSION = 16  # AdamW updates a matrix with a smaller dimension, such as a head's last layer.


@OPTIMIZERS.register_module()
class MuonAdamW(torch.optim.AdamW):
    """Muon for convolutions and linear layers, scaled to use AdamW's `lr` and `weight_decay`, and AdamW for the rest.

    torch's Muon accepts no convolutions, and both it and timm's compute in bfloat16, which most CPUs only emulate.
    """

    def __init__(self, params: Iterable, lr: float, momentum: float = 0.9, **adamw_options: Any) -> None:
        adamw_options.setdefault("fused", not adamw_options.get("foreach"))
        super().__init__(params, lr, **adamw_options)
        self.momentum = momentum
        # With fused AdamW, GradScaler would rely on `step` to skip an update whose gradients overflowed.
        self._step_supports_amp_scaling = False

    @torch.no_grad()
    def step(self, closure: Callable | None = None) -> Any:
        muon_gradients: dict[Tensor, Tensor] = {}
        for group in self.param_groups:
            weights = [weight for weight in group["params"] if weight.grad is not None and _is_muon_weight(weight)]
            gradients = [weight.grad for weight in weights]
            if weights:
                self._apply_muon_updates(weights, gradients, group["lr"], group["weight_decay"])
            muon_gradients.update(zip(weights, gradients, strict=True))
        for weight in muon_gradients:
            weight.grad = None  # AdamW skips a parameter that has no gradient.
        super().step()
        for weight, gradient in muon_gradients.items():
            weight.grad = gradient

    def _apply_muon_updates(self, weights: list[Tensor], gradients: list[Tensor], lr: Any, weight_decay: float) -> None:
        """`lr` is a float, or a tensor while a CUDA graph is recorded."""
        for weight in weights:
            if not self.state[weight]:  # AdamW cannot load a state that has no `step`.
                self.state[weight].update(step=torch.zeros(()), velocity=torch.zeros_like(weight))
        velocities = [self.state[weight]["velocity"] for weight in weights]
        torch._foreach_lerp_(velocities, gradients, 1 - self.momentum)
        nesterov_updates = torch._foreach_lerp(gradients, velocities, self.momentum)
        # With the channels last, a convolution's weight flattens without a copy. The order of columns is irrelevant.
        updates = [update.movedim(1, -1) for update in nesterov_updates]
        matrices = orthogonalize_matrices([update.flatten(1) for update in updates])
        torch._foreach_mul_(matrices, [0.2 * max(matrix.shape) ** 0.5 for matrix in matrices])
        torch._foreach_mul_(matrices, lr)
        torch._foreach_mul_(weights, 1 - lr * weight_decay)
        steps = [matrix.reshape(update.shape).movedim(-1, 1) for matrix, update in zip(matrices, updates, strict=True)]
        torch._foreach_sub_(weights, steps)


def orthogonalize_matrices(matrices: Sequence[Tensor]) -> list[Tensor]:
    """Return each matrix after Muon's Newton-Schulz iteration, which moves its singular values close to 1.

    Each step multiplies a wide matrix X by a polynomial of X X^T. So the iteration runs on those small Gram matrices,
    in one batch for each size, and X is multiplied once.
    """
    wide_matrices = [matrix.T if len(matrix) > matrix.shape[1] else matrix for matrix in matrices]
    results = list(matrices)
    sorted_indices = sorted(range(len(matrices)), key=lambda index: len(wide_matrices[index]))
    for _, group in groupby(sorted_indices, key=lambda index: len(wide_matrices[index])):
        indices = list(group)
        grams = torch.stack([wide_matrices[index] @ wide_matrices[index].T for index in indices])
        for index, factor in zip(indices, _compute_whitening_factors(grams), strict=True):
            matrix = matrices[index]
            results[index] = factor @ matrix if matrix is wide_matrices[index] else matrix @ factor.T
    return results


def _compute_whitening_factors(grams: Tensor) -> Tensor:
    """X X^T (batch, n, n) -> the matrices F for which F X is the result of the iteration."""
    squared_norms = grams.diagonal(dim1=1, dim2=2).sum(-1).clamp(min=_MIN_NORM**2)[:, None, None]
    grams = grams / squared_norms
    constant, linear, quadratic = _NEWTON_SCHULZ_COEFFICIENTS
    factors = grams
    for step in range(1, _NEWTON_SCHULZ_STEPS + 1):
        polynomial = torch.baddbmm(grams, grams, grams, beta=linear, alpha=quadratic)
        polynomial.diagonal(dim1=1, dim2=2).add_(constant)
        factors = polynomial if step == 1 else polynomial @ factors
        if step < _NEWTON_SCHULZ_STEPS:
            grams = polynomial @ grams @ polynomial.mT
    return squared_norms.rsqrt() * factors


def _is_muon_weight(weight: Tensor) -> bool:
    return weight.ndim >= 2 and min(len(weight), weight[0].numel()) >= _MIN_MATRIX_DIMENSION
