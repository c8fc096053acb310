"""A convolution that trains faster than torch's on a CPU, in float32 and the channels-last layout."""

from typing import Any

import torch
from torch import Tensor, nn

from agri_mm.ops.winograd import convolve_winograd, is_winograd_supported

_MIN_WINOGRAD_PIXELS = 1000  # In the whole batch. With fewer, transforming the filters costs more than it saves.
# In that layout oneDNN unfolds each image's patches, and slows down when more elements than this overflow the cache.
_MAX_UNFOLDED_ELEMENTS = 3_000_000


class _PerImageGradientConv(torch.autograd.Function):
    """Accumulates the weight gradient per image in the channels-first layout, which has a direct kernel."""

    @staticmethod
    def forward(ctx: Any, x: Tensor, weight: Tensor, stride: tuple[int, int], padding: tuple[int, int]) -> Tensor:
        ctx.save_for_backward(x, weight)
        ctx.options = None, stride, padding, (1, 1), False, (0, 0), 1
        return torch.conv2d(x, weight, None, stride, padding)

    @staticmethod
    def backward(ctx: Any, *grad_outputs: Tensor) -> tuple[Tensor | None, ...]:
        x, weight = ctx.saved_tensors
        (grad_output,) = grad_outputs
        convolution_backward = torch.ops.aten.convolution_backward
        grad_input = None
        if ctx.needs_input_grad[0]:
            grad_input = convolution_backward(grad_output, x, weight, *ctx.options, (True, False, False))[0]
        grad_weight = torch.zeros_like(weight)
        contiguous_weight = weight.contiguous()
        for image_grad, image in zip(grad_output.split(1), x.split(1), strict=True):
            grad_weight += convolution_backward(
                image_grad.contiguous(), image.contiguous(), contiguous_weight, *ctx.options, (False, True, False)
            )[1]
        return grad_input, grad_weight, None, None


def can_use_cpu_kernels(x: Tensor) -> bool:
    """Return whether `x` is a batch of feature maps on a CPU, outside autocast and any traced graph."""
    is_tracing = torch.compiler.is_compiling() or torch._C._get_tracing_state()
    return x.is_cpu and x.ndim == 4 and not is_tracing and not torch.is_autocast_enabled("cpu")


class TrainingConv2d(nn.Conv2d):
    """A `Conv2d` with the same parameters and results. Evaluation, other devices and traced graphs use torch's."""

    def forward(self, x: Tensor) -> Tensor:
        if not (self.training and can_use_cpu_kernels(x) and self._is_plain_3x3()):
            return super().forward(x)
        pixel_count = x.numel() // x.shape[1]
        if self.stride == (1, 1) and pixel_count >= _MIN_WINOGRAD_PIXELS and is_winograd_supported(x, self.weight):
            y = convolve_winograd(x, self.weight)
        elif 9 * x.shape[1:].numel() > _MAX_UNFOLDED_ELEMENTS * self.stride[0] ** 2:
            y = _PerImageGradientConv.apply(x, self.weight, self.stride, self.padding)
        else:
            return super().forward(x)
        return y if self.bias is None else y + self.bias[:, None, None]

    def _is_plain_3x3(self) -> bool:
        settings = self.kernel_size, self.padding, self.dilation, self.groups, self.padding_mode
        return settings == ((3, 3), (1, 1), (1, 1), 1, "zeros")
