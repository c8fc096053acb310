"""A pipeline that identifies a regressor's input without loading it, for a model that remembers its features."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from agri_mm.datasets.transforms.views import LoadPhoto, PackRegressionInputs, RandomFlipViews, build_data_sample
from agri_mm.fileio.array_cache import compute_file_digest
from agri_mm.structures.regression import DeferredImage


def defer_pipeline(pipeline: Any) -> Callable[[dict], dict]:
    """Return an equivalent of the `Compose` object `pipeline` whose `inputs` is a `DeferredImage`.

    A pipeline that does more than load an image without depth and flip it is returned unchanged.
    """
    steps = pipeline.transforms
    step_types = list(map(type, steps))
    if step_types not in ([LoadPhoto, PackRegressionInputs], [LoadPhoto, RandomFlipViews, PackRegressionInputs]):
        return pipeline
    loader, *flips, _ = steps
    if loader.depth or any(flip.transpose for flip in flips):
        return pipeline
    return partial(_pack_deferred_image, loader, flips, {})


def _pack_deferred_image(
    loader: LoadPhoto, flips: Sequence[RandomFlipViews], digests: dict[str, str], results: dict
) -> dict:
    is_rotated, warnings = loader.choose_rotation(*results["img_size"])
    options = results.get("image_options", loader.options)
    if (path := results["img_path"]) not in digests:
        digests[path] = compute_file_digest(Path(path))
    key = digests[path], options, loader.size, loader.views, is_rotated
    horizontal, vertical, _ = flips[0].draw_flips() if flips else (False, False, False)
    flip_dims = frozenset(dim for dim, is_flipped in ((-1, horizontal), (-2, vertical)) if is_flipped)
    image = DeferredImage(key, partial(_load_pixels, loader, results), flip_dims)
    return {"inputs": image, "data_samples": build_data_sample({**results, "notes": warnings})}


def _load_pixels(loader: LoadPhoto, results: dict) -> np.ndarray:
    return loader(dict(results))["img"]
