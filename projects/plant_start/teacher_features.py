"""DINOv2's patch features of the pretraining images, reduced by PCA, and their positions in mosaics."""

from functools import cache

import numpy as np
import timm
import torch
from torch.nn import functional as F

from agri_mm.fileio.array_cache import ArrayCache, compute_digest

TEACHER_NAME = "vit_small_patch14_reg4_dinov2.lvd142m"
FEATURE_COUNT = 64
STRIDE = 16  # Images are resized so that a patch of the teacher covers this many pixels.


@cache
def load_teacher(device):
    return timm.create_model(TEACHER_NAME, pretrained=True, dynamic_img_size=True).eval().to(device)


@torch.no_grad()
def compute_patch_features(bgr_image, device):
    """Return float16 (height / STRIDE, width / STRIDE, channels), from the disk cache if they are there."""
    disk_cache = ArrayCache("features")
    key = compute_digest(TEACHER_NAME, STRIDE, bgr_image)
    if (features := disk_cache.get(key)) is None:
        teacher = load_teacher(device)
        grid_size = np.floor_divide(bgr_image.shape[:2], STRIDE)
        pixels = torch.tensor(bgr_image[..., ::-1] / 255, dtype=torch.float32)
        pixels = (pixels - torch.tensor(teacher.pretrained_cfg["mean"])) / torch.tensor(teacher.pretrained_cfg["std"])
        input_size = (grid_size * teacher.patch_embed.patch_size).tolist()
        pixels = F.interpolate(pixels.permute(2, 0, 1)[None], input_size, mode="bicubic").to(device)
        tokens = teacher.forward_features(pixels)[0, teacher.num_prefix_tokens :]
        features = tokens.view(*grid_size, -1).half().cpu().numpy()
        disk_cache.put(key, features)
    return torch.tensor(features)


def compute_teacher_features(datasets, patch_limits, device):
    """Return for each mosaic dataset: image index -> (FEATURE_COUNT, rows, columns), for evenly spaced images."""
    features = []
    for dataset, patch_limit in zip(datasets, patch_limits, strict=True):
        sizes = dataset.sampler.image_sizes
        image_count = min(int(patch_limit * STRIDE**2 / sizes[0].prod()), len(sizes))
        image_indices = np.linspace(0, len(sizes) - 1, image_count).astype(int).tolist()
        maps = torch.stack([compute_patch_features(dataset.load_image(index), device) for index in image_indices])
        # A batch comes from one dataset, so batch normalization removes that dataset's mean from the student too.
        features.append((image_indices, maps.float() - maps.float().mean(dim=(0, 1, 2))))
    patches = torch.cat([maps.flatten(0, 2) for _, maps in features])
    variances, components = (values[..., -FEATURE_COUNT:] for values in torch.linalg.eigh(patches.T.cov()))
    # Half whitening: the first components do not dominate, and the last do not amplify noise. The mean variance is 1.
    projection = components * variances**-0.25 / variances.sqrt().mean().sqrt()
    return [dict(zip(indices, (maps @ projection).permute(0, 3, 1, 2), strict=True)) for indices, maps in features]


def sample_teacher_features(features, dataset, windows, grid_shape):
    """Return the features (mosaics, FEATURE_COUNT, rows, columns), and a mask of the cells that have any."""
    points = STRIDE * (np.stack(np.meshgrid(*map(np.arange, grid_shape[::-1])), axis=-1) + 0.5)
    targets = torch.zeros(len(windows.image_indices), FEATURE_COUNT, *grid_shape)
    is_known = torch.zeros(len(targets), *grid_shape, dtype=torch.bool)
    for index in np.ndindex(windows.image_indices.shape):
        image_index, origin, size, offset, pasted_size, flips = (array[index] for array in windows)
        if image_index not in features or not pasted_size.all():
            continue
        fractions = (points - offset) / pasted_size
        is_inside = torch.from_numpy(((fractions >= 0) & (fractions < 1)).all(axis=-1))
        positions = (origin + size * np.where(flips, 1 - fractions, fractions)) / dataset.sampler.image_sizes[
            image_index
        ]
        grid = torch.tensor(2 * positions - 1, dtype=torch.float32)[is_inside]
        samples = F.grid_sample(
            features[image_index][None], grid[None, None], padding_mode="border", align_corners=False
        )
        targets[index[0]][:, is_inside] = samples[0, :, 0]
        is_known[index[0]] |= is_inside
    return targets, is_known
