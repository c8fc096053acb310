"""Monocular relative depth from a frozen Depth Anything model, cached for each image and set of weights."""

import os
from functools import lru_cache

import numpy as np
import torch

from agri_mm.compat.device import get_device_type
from agri_mm.errors import UserError
from agri_mm.fileio.array_cache import ArrayCache, compute_digest
from agri_mm.fileio.image_inputs import ImageInput, load_image_input
from agri_mm.fileio.regression_images import get_content_key
from agri_mm.structures.image_options import ImageOptions

MODEL_VARIABLE = "AGRI_MM_DEPTH_MODEL"


class DepthEstimator:
    """A transformers depth model.

    Args:
        name: A Hugging Face Hub name or a directory.

    Attributes:
        fingerprint: The digest of the weights and the preprocessing.
        input_length: The longer dimension of the model's input, in pixels.

    Raises:
        UserError: If transformers is missing, or the model cannot be loaded completely.
    """

    def __init__(self, name: str) -> None:
        try:
            from transformers import AutoImageProcessor, AutoModelForDepthEstimation
        except ModuleNotFoundError as error:
            raise UserError('Pseudo-depth needs transformers. In the project, run: pip install ".[depth]"') from error
        try:
            self.processor = AutoImageProcessor.from_pretrained(name, trust_remote_code=False)
            with torch.random.fork_rng(devices=[]):
                model, loading_info = AutoModelForDepthEstimation.from_pretrained(
                    name, use_safetensors=True, output_loading_info=True, dtype=torch.float32, trust_remote_code=False
                )
        except (OSError, ValueError) as error:
            raise UserError(
                f"The depth model {name} could not be loaded: {error}\n"
                f"Connect to the internet, or set {MODEL_VARIABLE} to a directory with a copy of it."
            ) from error
        if missing_keys := sorted(loading_info["missing_keys"]):
            raise UserError(
                f"The depth model {name} lacks {len(missing_keys)} weights, such as {missing_keys[0]}. "
                "Download it again."
            )
        resize_options = [getattr(self.processor, key, None) for key in ("keep_aspect_ratio", "ensure_multiple_of")]
        input_shape = self.processor.size["height"], self.processor.size["width"]
        normalization = *self.processor.image_mean, *self.processor.image_std
        # Sorted digests, so that a release of transformers that renames layers changes nothing.
        weight_digests = sorted(compute_digest(value.numpy()) for value in model.state_dict().values())
        self.fingerprint = compute_digest(resize_options, input_shape, normalization, weight_digests)
        self.input_length = max(input_shape)
        self.model = model.to(get_device_type()).eval()

    @torch.no_grad()
    def __call__(self, rgb: np.ndarray) -> np.ndarray:
        """Return the inverse depth at the model's resolution, from 0 (farthest) to 1 (nearest)."""
        pixels = self.processor(images=rgb, input_data_format="channels_last", return_tensors="pt").pixel_values
        depth = self.model(pixel_values=pixels.to(self.model.device)).predicted_depth[0].cpu().numpy()
        return (depth - depth.min()) / (np.ptp(depth) or 1)


def load_depth_estimator(model: str, fingerprint: str | None = None) -> DepthEstimator:
    """Load `model`, or the copy that `AGRI_MM_DEPTH_MODEL` names. A process loads it once.

    Raises:
        UserError: If `fingerprint` is given, and is not that of the loaded model.
    """
    estimator = _load_cached_estimator(os.environ.get(MODEL_VARIABLE) or model)
    if fingerprint not in (None, estimator.fingerprint):
        raise UserError(
            f"The loaded depth model is not the copy of {model} that training used, so its output would differ. "
            f"Set {MODEL_VARIABLE} to a directory with that copy."
        )
    return estimator


_load_cached_estimator = lru_cache(maxsize=1)(DepthEstimator)


def estimate_pseudo_depth(image: ImageInput, options: ImageOptions, model: str, fingerprint: str) -> np.ndarray:
    """Return the depth map of `image`. The model is loaded only on a cache miss.

    Raises:
        UserError: If the loaded `model` does not have `fingerprint`.
    """
    cache = ArrayCache("depth")
    key = compute_digest(get_content_key(image), options, fingerprint)
    depth = cache.get(key)
    if depth is None:
        estimator = load_depth_estimator(model, fingerprint)
        rgb = load_image_input(image, options, min_size=(estimator.input_length, estimator.input_length))
        depth = estimator(rgb).astype(np.float16)
        cache.put(key, depth)
    return depth.astype(np.float32)
