"""3x3 convolution on a CPU by Winograd's F(4x4, 3x3) (Lavin and Gray, 2016), with a quarter of the multiplications.

Each 6x6 patch d of the input and each filter g are transformed to 36 planes, B^T d B and G g G^T. There the convolution
is one matrix product over the channels for each plane, and A^T m A turns its result into a 4x4 tile of the output.
All three transforms, and those of the gradients, are `_transform` or its adjoint.
"""

from typing import Any

import numpy as np
import torch
from numba import njit
from torch import Tensor
from torch.autograd.function import once_differentiable

from agri_mm.ops.simd import LANES, load, splat, store
from agri_mm.ops.threads import claim_tasks, get_array, run_tasks

TILE_SIZE = 4
_PLANE_SIDE = 6
# Each matrix is (6, patch size). They interpolate at 0, 1, -1, 2, -2 and infinity.
_INPUT_MATRIX = torch.tensor(
    [
        [4.0, 0, -5, 0, 1, 0],
        [0, -4, -4, 1, 1, 0],
        [0, 4, -4, -1, 1, 0],
        [0, -2, -1, 2, 1, 0],
        [0, 2, -1, -2, 1, 0],
        [0, 4, 0, -5, 0, 1],
    ]
)
_FILTER_MATRIX = torch.tensor([[6.0, 0, 0], [-4, -4, -4], [-4, 4, -4], [1, 2, 4], [1, -2, 4], [0, 0, 24]]) / 24
_OUTPUT_MATRIX = torch.tensor(
    [[1.0, 0, 0, 0], [1, 1, 1, 1], [1, -1, 1, -1], [1, 2, 4, 8], [1, -2, 4, -8], [0, 0, 0, 1]]
)


def is_winograd_supported(x: Tensor, weight: Tensor) -> bool:
    """Return whether `convolve_winograd` accepts these tensors."""
    return (
        x.is_cpu
        and weight.is_cpu
        and x.dtype == weight.dtype == torch.float32
        and x.ndim == 4
        and x.numel() > 0
        and weight.shape[1:] == (x.shape[1], 3, 3)
        and weight.shape[0] % LANES == weight.shape[1] % LANES == 0
    )


def convolve_winograd(x: Tensor, weight: Tensor) -> Tensor:
    """Return `conv2d(x, weight, padding=1)`, in the channels-last layout.

    Raises:
        ValueError: Unless both are float32 on the CPU, the filters are 3x3, and the channels are multiples of 16.
    """
    if not is_winograd_supported(x, weight):  # The kernels have no bounds checks.
        raise ValueError(f"convolve_winograd does not support x {tuple(x.shape)} and weight {tuple(weight.shape)}.")
    return _WinogradConv.apply(x, weight)


class _WinogradConv(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, x: Tensor, weight: Tensor) -> Tensor:
        input_planes = _transform(x, _INPUT_MATRIX)
        filter_planes = _transform(weight, _FILTER_MATRIX)
        ctx.save_for_backward(x, filter_planes)  # The input's planes are 2.25 times as large, and quick to recompute.
        return _transform_adjoint(input_planes @ filter_planes.mT, _OUTPUT_MATRIX, x.shape[2:])

    @staticmethod
    @once_differentiable
    def backward(ctx: Any, grad_output: Tensor) -> tuple[Tensor | None, Tensor | None]:
        x, filter_planes = ctx.saved_tensors
        grad_planes = _transform(grad_output, _OUTPUT_MATRIX)
        grad_input = grad_weight = None
        if ctx.needs_input_grad[0]:
            grad_input = _transform_adjoint(grad_planes @ filter_planes, _INPUT_MATRIX, x.shape[2:])
        if ctx.needs_input_grad[1]:
            grad_weight = _transform_adjoint(grad_planes.mT @ _transform(x, _INPUT_MATRIX), _FILTER_MATRIX, (3, 3))
        return grad_input, grad_weight


def _transform(images: Tensor, matrix: Tensor) -> Tensor:
    """(count, channels, height, width) -> (36, tiles, channels): M p M^T for the patch p of each tile."""
    count, channels, height, width = images.shape
    rows = images.permute(0, 2, 3, 1).contiguous().view(count, height, width * channels)
    planes = rows.new_empty(_PLANE_SIDE**2, count * _count_tiles(height, width), channels)
    run_tasks(_transform_kernel, count * -(-height // TILE_SIZE), (rows, planes, matrix[None]), torch.get_num_threads())
    return planes


def _transform_adjoint(planes: Tensor, matrix: Tensor, shape: tuple[int, ...]) -> Tensor:
    """(36, tiles, channels) -> (count, channels, *shape): the sum of the patches M^T m M."""
    height, width = shape
    count = planes.shape[1] // _count_tiles(height, width)
    channels = planes.shape[2]
    images = torch.empty(count, channels, height, width, dtype=torch.float32, memory_format=torch.channels_last)
    rows = images.permute(0, 2, 3, 1).view(count, height, width * channels)
    thread_count = torch.get_num_threads()
    # Patches overlap, so a task is a range of channels of a whole image.
    task_count = count * min(-(-thread_count // count), channels // LANES)
    run_tasks(_adjoint_kernel, task_count, (rows, planes, matrix[None]), thread_count)
    return images


def _count_tiles(height: int, width: int) -> int:
    return -(-height // TILE_SIZE) * -(-width // TILE_SIZE)


@njit(inline="always")
def _multiply_transposed(matrix: Any, row_count: int, source: Any, column_count: int, destination: Any) -> None:
    """Store (matrix @ source)^T for the first rows of `matrix` (6, 6) and columns of `source` (6, 6, lanes)."""
    for j in range(column_count):
        a, b, c = load(source, (0, j, 0)), load(source, (1, j, 0)), load(source, (2, j, 0))
        d, e, f = load(source, (3, j, 0)), load(source, (4, j, 0)), load(source, (5, j, 0))
        for i in range(row_count):
            total = a * splat(matrix[i, 0]) + b * splat(matrix[i, 1]) + c * splat(matrix[i, 2])
            total = total + d * splat(matrix[i, 3]) + e * splat(matrix[i, 4]) + f * splat(matrix[i, 5])
            store(destination, (j, i, 0), total)


@njit(inline="always")
def _get_geometry(images: Any, planes: Any, matrices: Any) -> tuple[int, int, int, int, int, int, int]:
    """Return the patch size, the padding, the channels, the height, the width, and the rows and columns of tiles."""
    patch_size = matrices.shape[2]
    channels = planes.shape[2]
    height, width = images.shape[1], images.shape[2] // channels
    padding = int(patch_size > TILE_SIZE)
    return patch_size, padding, channels, height, width, -(-height // TILE_SIZE), -(-width // TILE_SIZE)


@njit(inline="always")
def _pad_matrix(matrix: Any) -> Any:
    """Return `matrix` padded with zeros to (6, 6)."""
    padded = np.zeros((_PLANE_SIDE, _PLANE_SIDE), np.float32)
    for i in range(matrix.shape[0]):
        for j in range(matrix.shape[1]):
            padded[i, j] = matrix[i, j]
    return padded


def _transform_kernel(job: Any) -> None:
    images, planes, matrices = get_array(job, 0), get_array(job, 1), get_array(job, 2)
    patch_size, padding, channels, height, width, tile_rows, tile_columns = _get_geometry(images, planes, matrices)
    matrix = _pad_matrix(matrices[0])
    scratch = np.zeros((3, _PLANE_SIDE, _PLANE_SIDE, LANES), np.float32)
    patch, partial, result = scratch[0], scratch[1], scratch[2]

    for task in claim_tasks(job):
        image, tile_row = divmod(task, tile_rows)
        for tile_column in range(tile_columns):
            tile = task * tile_columns + tile_column
            top, left = TILE_SIZE * tile_row - padding, TILE_SIZE * tile_column - padding
            for channel in range(0, channels, LANES):
                for i in range(patch_size):
                    for j in range(patch_size):
                        y, x = top + i, left + j
                        is_inside = 0 <= y < height and 0 <= x < width
                        value = load(images, (image, y, x * channels + channel)) if is_inside else splat(0)
                        store(patch, (i, j, 0), value)
                _multiply_transposed(matrix, _PLANE_SIDE, patch, patch_size, partial)
                _multiply_transposed(matrix, _PLANE_SIDE, partial, _PLANE_SIDE, result)
                for i in range(_PLANE_SIDE):
                    for j in range(_PLANE_SIDE):
                        store(planes, (i * _PLANE_SIDE + j, tile, channel), load(result, (i, j, 0)))


def _adjoint_kernel(job: Any) -> None:
    images, planes, matrices = get_array(job, 0), get_array(job, 1), get_array(job, 2)
    patch_size, padding, channels, height, width, tile_rows, tile_columns = _get_geometry(images, planes, matrices)
    part_count = job[1] // len(images)
    matrix = _pad_matrix(matrices[0].T)
    scratch = np.zeros((3, _PLANE_SIDE, _PLANE_SIDE, LANES), np.float32)
    source, partial, patch = scratch[0], scratch[1], scratch[2]

    for task in claim_tasks(job):
        image, part = divmod(task, part_count)
        first_channel = part * (channels // LANES) // part_count * LANES
        end_channel = (part + 1) * (channels // LANES) // part_count * LANES
        for tile_index in range(tile_rows * tile_columns):
            tile_row, tile_column = divmod(tile_index, tile_columns)
            tile = image * tile_rows * tile_columns + tile_index
            top, left = TILE_SIZE * tile_row - padding, TILE_SIZE * tile_column - padding
            # An earlier tile has written the patch's first rows and columns, if they overlap with it.
            written_rows = patch_size - TILE_SIZE if tile_row else 0
            written_columns = patch_size - TILE_SIZE if tile_column else 0
            for channel in range(first_channel, end_channel, LANES):
                for i in range(_PLANE_SIDE):
                    for j in range(_PLANE_SIDE):
                        store(source, (i, j, 0), load(planes, (i * _PLANE_SIDE + j, tile, channel)))
                _multiply_transposed(matrix, patch_size, source, _PLANE_SIDE, partial)
                _multiply_transposed(matrix, patch_size, partial, patch_size, patch)
                for i in range(max(-top, 0), min(patch_size, height - top)):
                    for j in range(max(-left, 0), min(patch_size, width - left)):
                        index = image, top + i, (left + j) * channels + channel
                        value = load(patch, (i, j, 0))
                        if i < written_rows or j < written_columns:
                            value += load(images, index)
                        store(images, index, value)
