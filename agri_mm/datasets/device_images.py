"""Rendering mosaics from images that stay in a device's memory, with tensor operations of fixed shapes."""

import numpy as np
import torch
from torch import Tensor

from agri_mm.datasets.mosaic_layout import PAD_VALUE, MosaicWindows
from agri_mm.datasets.plant_mosaic import PlantMosaicDataset
from agri_mm.utils.iterators import map_in_threads

BYTES_PER_PIXEL = 4  # A fourth channel makes a pixel one int32, which is gathered in a single read.
_LOADING_THREAD_COUNT = 8


class DeviceImages:
    """All resized images of `dataset` in one tensor on `device`."""

    def __init__(self, dataset: PlantMosaicDataset, device: torch.device) -> None:
        self._mosaic_size = dataset.mosaic_size.tolist()
        self._widths = dataset.sampler.image_sizes[:, 0]
        pixel_counts = dataset.sampler.image_sizes.prod(axis=1)
        self._starts = pixel_counts.cumsum() - pixel_counts
        channels = torch.zeros(int(pixel_counts.sum()), BYTES_PER_PIXEL, dtype=torch.uint8, device=device)
        images = map_in_threads(dataset.load_image, range(len(pixel_counts)), 16, _LOADING_THREAD_COUNT)
        for image, destination in zip(images, channels.split(pixel_counts.tolist()), strict=True):
            destination[:, :3] = torch.tensor(image, device=device).view(-1, 3)
        self._pixels = channels.view(torch.int32)[:, 0]

    def pack_windows(self, windows: MosaicWindows) -> Tensor:
        """Return the argument of `render_mosaics`: (5, mosaics, windows, 2), on the CPU."""
        image_indices = windows.image_indices
        strides = np.stack([np.ones_like(image_indices), self._widths[image_indices]], axis=-1)
        first_indices = windows.origins * strides
        first_indices[..., 1] += self._starts[image_indices]
        last_indices = first_indices + (windows.sizes - 1) * strides
        first_indices = np.where(windows.flips, last_indices, first_indices)
        strides = np.where(windows.flips, -strides, strides)
        return torch.from_numpy(
            np.stack([first_indices, strides, windows.sizes, windows.offsets, windows.pasted_sizes])
        )

    def render_mosaics(self, packed_windows: Tensor) -> Tensor:
        """Return float BGR (mosaics, height, width, 3): those of `PlantMosaicDataset.render_mosaics`, unrounded."""
        width, height = self._mosaic_size
        x = torch.arange(width, device=packed_windows.device)
        y = torch.arange(height, device=packed_windows.device)
        centre_x, centre_y = packed_windows[3, :, -1, None, None].unbind(-1)
        window_indices = (x >= centre_x) + 2 * (y[:, None] >= centre_y)

        columns = _compute_samples(packed_windows[..., 0], x)
        rows = _compute_samples(packed_windows[..., 1], y)
        left, right, x_weight, is_inside_x = (table.gather(1, window_indices) for table in columns)
        top, bottom, y_weight, is_inside_y = (table.mT.gather(2, window_indices) for table in rows)
        upper = torch.lerp(self._read_pixels(top + left), self._read_pixels(top + right), x_weight[..., None])
        lower = torch.lerp(self._read_pixels(bottom + left), self._read_pixels(bottom + right), x_weight[..., None])
        mosaics = torch.lerp(upper, lower, y_weight[..., None])
        return torch.where((is_inside_x & is_inside_y)[..., None], mosaics[..., :3], PAD_VALUE)

    def _read_pixels(self, indices: Tensor) -> Tensor:
        return self._pixels[indices][..., None].view(torch.uint8).float()


def _compute_samples(windows: Tensor, positions: Tensor) -> tuple[Tensor, ...]:
    """Return the bilinear samples along one axis, each (mosaics, windows, positions).

    They are the two neighbours' terms of the pixel index, the second one's weight, and whether the window covers it.
    """
    first_index, stride, size, offset, pasted_size = windows[..., None]
    coordinates = (positions - offset + 0.5) * size / pasted_size.clamp(min=1) - 0.5
    coordinates = coordinates.clamp(min=0).minimum(size - 1)
    previous = coordinates.long()
    following = (previous + 1).minimum(size - 1)
    is_inside = positions < offset + pasted_size
    return first_index + previous * stride, first_index + following * stride, coordinates - previous, is_inside
