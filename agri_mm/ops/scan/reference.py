"""The selective scan in plain torch: for any device and dtype, and for export.

It halves the sequence recursively, so a traced graph grows with the logarithm of the length.
"""

import torch
from torch import Tensor
from torch.nn import functional as F


def scan(u: Tensor, delta: Tensor, A: Tensor, B: Tensor, C: Tensor, D: Tensor) -> Tensor:
    decay = (delta[..., None] * A).exp()
    drive = (delta * u)[..., None] * B[:, :, None]
    return (_solve_recurrence(decay, drive) * C[:, :, None]).sum(-1) + D * u


def _solve_recurrence(decay: Tensor, drive: Tensor) -> Tensor:
    """Solve h_t = decay_t h_(t-1) + drive_t along axis 1 of (batch, length, dim, state)."""
    length = int(drive.shape[1])
    if length <= 1:
        return decay * 0 + drive  # The state starts at zero; the product gives A a gradient at length one too.
    if length % 2:
        decay, drive = (F.pad(x, (0, 0, 0, 0, 0, 1)) for x in (decay, drive))
    even_decay, odd_decay = decay[:, ::2], decay[:, 1::2]
    even_drive, odd_drive = drive[:, ::2], drive[:, 1::2]
    # Two consecutive steps compose to one step of the same form.
    odd_states = _solve_recurrence(odd_decay * even_decay, odd_decay * even_drive + odd_drive)
    even_states = even_decay * F.pad(odd_states[:, :-1], (0, 0, 0, 0, 1, 0)) + even_drive
    return torch.stack((even_states, odd_states), 2).flatten(1, 2)[:, :length]
