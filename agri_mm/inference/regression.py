"""Backend-independent regression: batching, ensembles and prediction intervals."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import batched
from pathlib import Path
from typing import Any, Protocol

import numpy as np
from tqdm import tqdm

from agri_mm.annotations.digests import compute_image_digest
from agri_mm.errors import UserError
from agri_mm.fileio.covariates import parse_covariates
from agri_mm.fileio.image_inputs import ImageInput, iterate_image_inputs
from agri_mm.fileio.images import resolve_image_options
from agri_mm.fileio.regression_images import ImageInfo, build_image_infos, get_depth_kind
from agri_mm.inference.options import DETECTOR_OPTIONS, PredictOptions
from agri_mm.inference.regression_statistics import (
    CALIBRATION_SAMPLE,
    IN_SAMPLE,
    OUT_OF_FOLD,
    RegressionStatistics,
    apply_statistics,
)
from agri_mm.inference.results.regression import RegressionResults
from agri_mm.structures.image_options import ImageOptions
from agri_mm.structures.regression import RegressionPredictions
from agri_mm.utils.iterators import map_in_threads
from agri_mm.utils.process_group import ProcessGroup

# One image's outputs by name ("score", "sharpness", optionally "map", "embedding" and variants), and its warnings.
MemberPrediction = tuple[Mapping[str, np.ndarray], Sequence[str]]
# Writes further files into the output directory, or adds to `extra_columns`.
Output = Callable[[RegressionPredictions, Path], None]

_READER_THREAD_COUNT = 4
_CHUNK_SIZE = 500  # Images that all members process in turn, while the caches still hold the first member's results.
_SINGLE_PROCESS = ProcessGroup()


class RegressionMember(Protocol):
    """One network with its preprocessing.

    Attributes:
        path: The model file.
        loader_options: The arguments of its `RegressionImageLoader`.
        settings: Its config's `regression`.
    """

    path: Path
    loader_options: dict[str, Any]
    settings: Mapping[str, Any]

    def preprocess(self, info: ImageInfo) -> Any:
        """Read one image as a sample for the network. Runs in a background thread."""

    def build_network(self) -> Callable[[Sequence[Any]], Sequence[MemberPrediction]]:
        """Return a function from a batch of samples to their predictions."""

    def load_model_input(self, info: ImageInfo) -> np.ndarray:
        """Return the RGB image as the network receives it."""

    def extract_features(self, info: ImageInfo) -> np.ndarray:
        """Return the backbone's feature maps, (channels, h, views * w)."""


@dataclass(frozen=True)
class RegressionPredictor:
    """Predicts the mean of its members.

    Attributes:
        members: One model, or those of an ensemble.
        options: The options of `predict`.
        calibration: Each target's stored `Calibration`. A target that has one gets intervals.
        outputs: What `predict` writes besides predictions.csv.
        statistics: What the model stores about its data.
        training_digests: For each member, the digests of its training images. It may be empty.
        site_digests: The digests of the images that `calibrate` used.

    Raises:
        UserError: If `options` sets something that does not apply to this model.
    """

    members: Sequence[RegressionMember]
    options: PredictOptions
    calibration: Mapping[str, dict | None] | None = None
    outputs: Sequence[Output] = field(default_factory=list)
    statistics: RegressionStatistics = field(default_factory=RegressionStatistics)
    training_digests: Sequence[Collection[str]] = ()
    site_digests: Collection[str] = ()

    def __post_init__(self) -> None:
        self.options.reject_options(DETECTOR_OPTIONS, "is for detectors, and this model is a regressor")
        if not self.depth_column:
            self.options.reject_options(["depth"], "is for a model trained on sensor depth. This one needs only images")

    @property
    def settings(self) -> Mapping[str, Any]:
        """The config's `regression`, with ranges that span those of all members."""
        return merge_settings([member.settings for member in self.members])

    @property
    def depth_column(self) -> str | None:
        """The table column that names depth maps, if the model needs a sensor's."""
        member = self.members[0]
        return member.settings["depth_column"] if get_depth_kind(member.loader_options) == "sensor" else None

    def __call__(
        self,
        photos: ImageInput | Iterable[ImageInput],
        depths: Sequence[ImageInput] | None = None,
        covariates: Mapping[str, Sequence[float]] | None = None,
    ) -> RegressionResults:
        """Predict the targets of one or more images.

        Args:
            photos: Paths, or RGB uint8 arrays (height, width, 3).
            depths: A sensor's depth map for each image, unless they are stored beside the image files.
            covariates: For a model that takes covariates: each one's value for each image.

        Returns:
            The predictions, in the order of the images. Those of a refused image are NaN.

        Raises:
            UserError: If a file cannot be read, or `depths` or `covariates` lacks the value of an image.
        """
        infos: list[ImageInfo] = []
        for index, image in enumerate(iterate_image_inputs(photos)):
            if isinstance(image, np.ndarray):
                infos.append(dict(name=str(index), img_path=f"array {index}", pixels=image, columns={}))
            else:
                infos += build_image_infos([str(image)], [Path(image)], None, self.depth_column, self.options.depth)
        if depths is None and self.depth_column and any("pixels" in info for info in infos):
            raise UserError("This model uses sensor depth. Pass depths=[...], with a map or its path for each array.")
        if depths is not None:
            if len(depths) != len(infos):
                raise UserError(f"depths= has {len(depths)} items for {len(infos)} images. Pass a list with one each.")
            for info, depth in zip(infos, depths, strict=True):
                info["depth_path"] = depth
        for name, values in (covariates or {}).items():
            if np.shape(values) != (len(infos),) or not np.isfinite(values).all():
                raise UserError(f"covariates[{name!r}] is {values}. Pass a number for each of the {len(infos)} images.")
            for info, value in zip(infos, values, strict=True):
                info["columns"][name] = str(value)
        results = RegressionResults(**vars(self.predict_infos(infos)))
        for output in self.outputs:
            if getattr(output, "adds_columns", False):
                output(results, Path())
        return results

    def assign_members(self, infos: Sequence[ImageInfo]) -> list[ImageInfo]:
        """Return `infos` with the `member_indices` that predict each image, and its `origin` for `apply_statistics`.

        A training image is predicted by the members that were not trained on it, if there are any. An ensemble of an
        earlier release, which has no statistics, predicts as it did then.

        Raises:
            UserError: If an image lacks a covariate.
        """
        covariate_names = self.members[0].settings.get("covariates") or ()
        has_statistics = self.statistics.distribution is not None
        assigned_infos = []
        for info in infos:
            parse_covariates(info["columns"], covariate_names)
            digest = None
            if self.training_digests and "pixels" not in info:
                with suppress(OSError):  # The reader reports it.
                    digest = compute_image_digest(info["img_path"])
            trained_indices = {index for index, digests in enumerate(self.training_digests) if digest in digests}
            indices = set(range(len(self.members)))
            origin = IN_SAMPLE if trained_indices else ""
            if trained_indices and trained_indices != indices and has_statistics:
                origin = OUT_OF_FOLD
                indices -= trained_indices
            if digest in self.site_digests:
                origin = CALIBRATION_SAMPLE
            assigned_infos.append({**info, "member_indices": indices, "origin": origin})
        return assigned_infos

    def resolve_image_options(self, infos: Sequence[ImageInfo]) -> ImageOptions:
        """Return the given and the stored image options, with one white level for the files of `infos`."""
        stored = self.members[0].loader_options
        bands, white = self.options.bands, self.options.white
        # Unused defaults are left out, so that the cache keys are those of training.
        defaults = None if bands else stored.get("bands"), None if white else stored.get("white")
        paths = [info["img_path"] for info in infos if "pixels" not in info]
        return resolve_image_options(paths, ImageOptions(bands, white, *defaults))

    def predict_infos(
        self,
        infos: Sequence[ImageInfo],
        failures: dict[int, str] | None = None,
        process_group: ProcessGroup = _SINGLE_PROCESS,
    ) -> RegressionPredictions:
        """Predict the targets of the images that `infos` describe.

        Args:
            infos: The images.
            failures: See `predict_with_members`.
            process_group: Each process predicts its shard of `infos`, and all return the complete result.
        """
        if infos and "origin" not in infos[0]:
            infos = self.assign_members(infos)
        predictions = self.predict_uncorrected(infos, failures, process_group)
        origin_by_path = {Path(info["img_path"]): info["origin"] for info in infos}
        origins = [origin_by_path[path] for path in predictions.paths]
        return apply_statistics(
            predictions, self.statistics, self.calibration, self.settings, origins, self.options.extrapolate
        )

    def predict_uncorrected(
        self,
        infos: Sequence[ImageInfo],
        failures: dict[int, str] | None = None,
        process_group: ProcessGroup = _SINGLE_PROCESS,
    ) -> RegressionPredictions:
        """As `predict_infos` before `apply_statistics`, for the result of `assign_members`."""
        if infos and "image_options" not in infos[0]:
            image_options = self.resolve_image_options(infos)
            infos = [{**info, "image_options": image_options} for info in infos]
        # At least one chunk, so that no images give an empty result.
        image_count = max(len(infos), 1)
        chunk_size = _CHUNK_SIZE if len(self.members) > 1 else image_count
        chunks: list[list[int]] = [[] for _ in range(0, image_count, chunk_size)]
        for index in process_group.get_shard(range(len(infos)), self.options.batch):
            chunks[index // chunk_size].append(index)
        jobs = [
            (member, [index for index in chunk if member_index in infos[index]["member_indices"]])
            for chunk in chunks
            for member_index, member in enumerate(self.members)
        ]
        return predict_with_members(jobs, infos, failures, self.options.batch, process_group)


def merge_settings(member_settings: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
    """Return the `regression` section of an ensemble, with the mean of the baselines and the hull of the ranges."""

    def merge_ranges(ranges: Sequence[Any]) -> Any:
        return np.stack([np.min(ranges, axis=0)[..., 0], np.max(ranges, axis=0)[..., 1]], axis=-1).tolist()

    merged = dict(member_settings[0])
    merged["training_means"] = np.mean([settings["training_means"] for settings in member_settings], axis=0).tolist()
    if merged.get("covariates"):
        merged["covariate_ranges"] = merge_ranges([settings["covariate_ranges"] for settings in member_settings])
    if merged.get("ranges"):
        all_ranges = [settings.get("ranges") or {} for settings in member_settings]
        targets = [target for target in merged["ranges"] if all(target in ranges for ranges in all_ranges)]
        merged["ranges"] = {target: merge_ranges([ranges[target] for ranges in all_ranges]) for target in targets}
    return merged


def predict_with_members(
    jobs: Sequence[tuple[RegressionMember, Sequence[int]]],
    infos: Sequence[ImageInfo],
    failures: dict[int, str] | None = None,
    batch_size: int = PredictOptions.batch,
    process_group: ProcessGroup = _SINGLE_PROCESS,
) -> RegressionPredictions:
    """Run each job in turn, and average the predictions for each image.

    Args:
        jobs: Pairs of a member and the indices into `infos` that it predicts.
        infos: The images.
        failures: If given, receives the error message of each unreadable image by index, in place of an exception.
        batch_size: The number of images in a forward pass.
        process_group: The processes whose results are joined after each job.

    Returns:
        The predictions for the images that at least one member predicted.
    """
    sums: dict[str, np.ndarray] = {}
    member_counts = np.zeros(len(infos))
    warnings = [""] * len(infos)
    for member, indices in jobs:
        baseline = np.array(member.settings["training_means"])
        results = _predict_with_member(member, infos, indices, failures, batch_size)
        for index, (outputs, member_warnings) in process_group.gather_items(results):
            for name, values in {**outputs, "baseline": baseline}.items():
                if name not in sums:
                    sums[name] = np.zeros((len(infos), *values.shape))
                sums[name][index] += values
            # An image keeps its warning only if every member gives one.
            if not member_counts[index] or not member_warnings:
                warnings[index] = "; ".join(member_warnings)
            member_counts[index] += 1

    predicted_indices = np.flatnonzero(member_counts).tolist()
    predicted_infos = [infos[index] for index in predicted_indices]
    means = {name: (total[predicted_indices].T / member_counts[predicted_indices]).T for name, total in sums.items()}
    first_member, _ = jobs[0]
    targets = list(first_member.settings["targets"])
    missing_values = np.full((len(predicted_infos), len(targets)), np.nan)
    ground_truth = missing_values
    if predicted_infos and "gt_score" in predicted_infos[0]:
        ground_truth = np.array([info["gt_score"] for info in predicted_infos])
    return RegressionPredictions(
        names=[info["name"] for info in predicted_infos],
        paths=[Path(info["img_path"]) for info in predicted_infos],
        targets=targets,
        predicted=means.pop("score", missing_values),
        ground_truth=ground_truth,
        baseline=means.pop("baseline", missing_values),
        metadata=[info["columns"] for info in predicted_infos],
        warnings=[warnings[index] for index in predicted_indices],
        load_model_input=lambda index: first_member.load_model_input(predicted_infos[index]),
        extract_features=lambda index: first_member.extract_features(predicted_infos[index]),
        model_paths=list(dict.fromkeys(member.path for member, _ in jobs)),
        maps=means.pop("map", None),
        embeddings=means.pop("embedding", None),
        sharpness=means.pop("sharpness")[:, 0] if "sharpness" in means else None,
        variants=means,
        units=dict(first_member.settings["units"]),
    )


def _predict_with_member(
    member: RegressionMember,
    infos: Sequence[ImageInfo],
    indices: Sequence[int],
    failures: dict[int, str] | None,
    batch_size: int,
) -> Iterator[tuple[int, MemberPrediction]]:
    def preprocess_image(index: int) -> tuple[int, Any]:
        try:
            return index, member.preprocess(infos[index])
        except UserError as error:
            if failures is None:
                raise
            failures[index] = str(error)
            return index, None

    # A depth model that runs during preprocessing uses every core by itself.
    thread_count = 1 if get_depth_kind(member.loader_options) == "pseudo" else _READER_THREAD_COUNT
    if not indices:
        return
    network = member.build_network()
    progress = tqdm(indices, "Predicting", unit="image", delay=2, leave=False, disable=None)
    samples = map_in_threads(preprocess_image, progress, batch_size, thread_count)
    readable_samples = ((index, sample) for index, sample in samples if sample is not None)
    for batch in batched(readable_samples, batch_size):
        batch_indices, batch_samples = zip(*batch, strict=True)
        yield from zip(batch_indices, network(list(batch_samples)), strict=True)
