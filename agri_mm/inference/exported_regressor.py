"""An exported regressor as a member of a `RegressionPredictor`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NoReturn, Self

import numpy as np
from PIL import Image

from agri_mm.errors import UserError
from agri_mm.fileio.covariates import parse_covariates
from agri_mm.fileio.image_inputs import load_image_input
from agri_mm.fileio.regression_images import ImageInfo, RegressionImageLoader, measure_sharpness
from agri_mm.inference.backends import Arrays, Backend
from agri_mm.inference.frames import get_image_size
from agri_mm.inference.options import PredictOptions
from agri_mm.inference.regression import MemberPrediction

# The graph's inputs as a batch of one, and the loader's warnings.
type _Sample = tuple[Arrays, Sequence[str]]


@dataclass(frozen=True)
class DepthInput:
    """The input resizing of the depth model inside an export, which follows transformers' rule for DPT models.

    Attributes:
        size: The target width and height.
        keep_aspect: Whether to apply to both axes the scale factor that is closest to 1.
        multiple: Each side is rounded to a multiple of this.
        resample: One of Pillow's resampling filters.
    """

    size: Sequence[int]
    keep_aspect: bool
    multiple: int
    resample: int

    def resize(self, rgb: np.ndarray) -> np.ndarray:
        image_size = np.array(get_image_size(rgb))
        scales = np.divide(self.size, image_size)
        if self.keep_aspect:
            scales = min(scales[::-1], key=lambda scale: abs(1 - scale))
        size = np.maximum(np.round(image_size * scales / self.multiple), 1).astype(int) * self.multiple
        return np.asarray(Image.fromarray(rgb).resize(size.tolist(), self.resample))

    def to_stored(self) -> dict[str, Any]:
        """Return the attributes under their format version 1 keys."""
        return {
            "size": self.size,
            "keep_aspect": self.keep_aspect,
            "multiple": self.multiple,
            "resample": self.resample,
        }

    @classmethod
    def from_stored(cls, stored: Mapping[str, Any]) -> Self:
        """Invert `to_stored`."""
        return cls(stored["size"], stored["keep_aspect"], stored["multiple"], stored["resample"])


@dataclass(frozen=True)
class RegressorMetadata:
    """The settings that inference needs besides the graph. An export stores them.

    Attributes:
        loader_options: The arguments of `RegressionImageLoader`.
        settings: The config's `regression`.
        calibration: Each target's stored `Calibration`, if the model gives intervals.
        depth_input: Set if the graph contains a depth model.
        statistics: The stored `RegressionStatistics`.
        site_digests: Identify the images that `calibrate` used.
    """

    loader_options: Mapping[str, Any]
    settings: Mapping[str, Any]
    calibration: Mapping[str, dict | None] | None = None
    depth_input: DepthInput | None = None
    statistics: Mapping[str, Any] = field(default_factory=dict)
    site_digests: Sequence[str] = ()

    def to_stored(self) -> dict[str, Any]:
        """Return the attributes under their format version 1 keys."""
        optional = {"statistics": self.statistics, "site_digests": self.site_digests}
        return {
            "photo": self.loader_options,
            "settings": self.settings,
            "calibration": self.calibration,
            "depth_input": self.depth_input.to_stored() if self.depth_input else None,
            **{key: value for key, value in optional.items() if value},
        }

    @classmethod
    def from_stored(cls, stored: Mapping[str, Any]) -> Self:
        """Invert `to_stored`. Unknown keys are ignored."""
        depth_input = stored.get("depth_input")
        return cls(
            loader_options=stored["photo"],
            settings=stored["settings"],
            calibration=stored.get("calibration"),
            depth_input=DepthInput.from_stored(depth_input) if depth_input else None,
            statistics=stored.get("statistics", {}),
            site_digests=stored.get("site_digests", ()),
        )


class ExportedRegressor:
    """A `RegressionMember` over a backend that maps RGB `images` (batch, height, views * width, 3) to `score`.

    The backend may also return `map` and `embedding`. With a depth sensor it also takes the scaled `depth`. With a
    depth model it takes `depth_images`, the unrotated image at that model's size, and `turned`, which is 1 where
    `images` was rotated by 90 degrees. A model with covariates takes them last, as `covariates`.
    """

    def __init__(self, path: Path, backend: Backend, metadata: RegressorMetadata, options: PredictOptions) -> None:
        self.path = path
        self.backend = backend
        self.settings = metadata.settings
        self.depth_input = metadata.depth_input
        self.loader_options = {**metadata.loader_options, **options.image_overrides}
        if self.depth_input:
            self.loader_options["depth"] = None
        self._loader = RegressionImageLoader(**self.loader_options, cache=False)

    def preprocess(self, info: ImageInfo) -> _Sample:
        """Return the graph's inputs as a batch of one, and the loader's warnings."""
        loaded = self._loader(dict(info))
        inputs = {"images": loaded["img"][..., ::-1]}
        if self.depth_input:
            side = max(self.depth_input.size)
            source = info["pixels"] if "pixels" in info else info["img_path"]
            image = load_image_input(source, info.get("image_options", self._loader.options), min_size=(side, side))
            inputs["depth_images"] = self.depth_input.resize(image)
            inputs["turned"] = np.float32(loaded["turned"])
        elif "depth" in loaded:
            inputs["depth"] = loaded["depth"].astype(np.float32)
        if names := self.settings.get("covariates"):
            inputs["covariates"] = np.array(parse_covariates(info["columns"], names), np.float32)
        return {name: np.array(value, order="C")[None] for name, value in inputs.items()}, loaded["notes"]

    def build_network(self) -> Callable[[Sequence[Any]], list[MemberPrediction]]:
        return self._predict_batch

    def load_model_input(self, info: ImageInfo) -> np.ndarray:
        return np.ascontiguousarray(self._loader(dict(info))["img"][..., ::-1])

    def extract_features(self, info: ImageInfo) -> NoReturn:
        raise UserError(f"{self.path} has no feature maps. Use the model.pth that it was exported from.")

    def _predict_batch(self, samples: Sequence[_Sample]) -> list[MemberPrediction]:
        if self.depth_input and len(samples) > 1:  # `depth_images` may differ in size, so they cannot be stacked.
            return [self._predict_batch([sample])[0] for sample in samples]
        first_inputs, _ = samples[0]
        batch = {}
        for name in first_inputs:
            batch[name] = np.concatenate([inputs[name] for inputs, _ in samples])
        outputs = self.backend(batch)
        predictions: list[MemberPrediction] = []
        for row, (_, warnings) in enumerate(samples):
            sharpness = np.array([measure_sharpness(batch["images"][row])])
            predictions.append(
                ({name: values[row] for name, values in outputs.items()} | {"sharpness": sharpness}, warnings)
            )
        return predictions
