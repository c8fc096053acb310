"""A regressor's graph, metadata and checks for `export`."""

import copy
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from agri_mm.config.traversal import to_builtin_types
from agri_mm.datasets.generated_field import draw_field
from agri_mm.datasets.regression import build_record_infos
from agri_mm.datasets.transforms.pseudo_depth import load_depth_estimator
from agri_mm.deploy.formats import Int8Calibration
from agri_mm.deploy.graphs.regression import DepthGraph, RegressorGraph
from agri_mm.errors import UserError
from agri_mm.evaluation.functional.regression import compute_nmae
from agri_mm.fileio.regression_images import ImageInfo, get_depth_kind
from agri_mm.inference.backends import Arrays, ExportedModel
from agri_mm.inference.exported_regressor import DepthInput, ExportedRegressor, RegressorMetadata
from agri_mm.inference.options import PredictOptions
from agri_mm.inference.regression import RegressionPredictor, merge_settings
from agri_mm.inference.writers.regression import OUTPUTS
from agri_mm.structures.source import DataSource
from agri_mm.tasks.bundle import ModelBundle
from agri_mm.tasks.regression.evaluation import read_evaluation_dataset
from agri_mm.tasks.regression.members import TorchRegressor
from agri_mm.tasks.specs import EvaluationRequest, ExportEvaluation, ExportSpec
from agri_mm.tasks.subsets import select_calibration_records, select_evaluation_subset

_TOLERANCE = 1e-3  # As a fraction of a target's typical magnitude.
_DEPTH_MODEL_TOLERANCE = 5e-3  # Without torch, a depth model's input is resized with other rounding.
_OPTIONS = PredictOptions(batch=3, extrapolate=True)


def build_export_spec(bundle: ModelBundle, source: DataSource | None, input_size: Sequence[int] | None) -> ExportSpec:
    if input_size:
        raise UserError("--size is for detectors. A regressor's predictions hold only at the size it was trained at.")
    members = [TorchRegressor(checkpoint, keep_model=True, cache=False) for checkpoint in bundle.members]
    loader_options = _merge_loader_options(bundle, members)
    settings = _merge_settings(members)
    graph, depth_input = _build_graph(members, loader_options)
    if depth_input:
        loader_options["depth"] = dict(kind="pseudo", model="the export's own model")
    metadata = RegressorMetadata(
        loader_options, settings, bundle.calibration, depth_input, bundle.statistics, bundle.site_digests
    )
    preprocessor = ExportedRegressor(bundle.path, dict, metadata, _OPTIONS)
    rng = np.random.default_rng(0)

    def build_inputs(info: ImageInfo) -> Arrays:
        return preprocessor.preprocess(info)[0]

    def build_predictor(exported: ExportedModel | None) -> RegressionPredictor:
        if exported is None:
            return RegressionPredictor(members, _OPTIONS)
        return RegressionPredictor([ExportedRegressor(bundle.path, exported.run, metadata, _OPTIONS)], _OPTIONS)

    def measure_difference(exported: ExportedModel) -> float:
        infos = [
            _generate_image(rng, loader_options, settings, is_rotated) for is_rotated in (False, True, False, False)
        ]
        expected = build_predictor(None).predict_infos(infos).predicted
        actual = build_predictor(exported).predict_infos(infos).predicted
        magnitudes = np.maximum(np.abs(settings["training_means"]), np.abs(expected).mean(axis=0))
        return float((np.abs(actual - expected) / np.maximum(magnitudes, 1e-12)).max())

    example = build_inputs(_generate_image(rng, loader_options, settings))
    return ExportSpec(
        graph=graph.cpu(),
        example_inputs={name: np.concatenate([array, array]) for name, array in example.items()},
        dynamic_size_inputs=("depth_images",) if depth_input else (),
        stored_metadata=metadata.to_stored(),
        stored_config=_build_stored_config(settings, loader_options),
        measure_difference=measure_difference,
        tolerance=_DEPTH_MODEL_TOLERANCE if depth_input else _TOLERANCE,
        evaluation=_build_evaluation(bundle, source, build_predictor, build_inputs) if source else None,
    )


def _merge_loader_options(bundle: ModelBundle, members: Sequence[TorchRegressor]) -> dict[str, Any]:
    """Return loader arguments that serve all members: their common size, and ranges that span each member's."""
    member_options = [to_builtin_types(member.config.photo) for member in members]
    if any(options["size"] != member_options[0]["size"] for options in member_options):
        raise UserError(
            f"The folds of {bundle.path} take images of different sizes. Export one, such as {members[0].path}, "
            "or repeat `cross-validate` with --overwrite."
        )

    def merge_ranges(ranges: Sequence[Sequence[float]]) -> list[float]:
        return [min(map(min, ranges)), max(map(max, ranges))]

    merged = member_options[0] | dict(aspects=merge_ranges([options["aspects"] for options in member_options]))
    if get_depth_kind(merged) == "sensor":
        depth_range = merge_ranges([options["depth"]["range"] for options in member_options])
        merged["depth"] = dict(kind="sensor", range=depth_range)
    return merged


def _merge_settings(members: Sequence[TorchRegressor]) -> dict[str, Any]:
    """Return the `regression` section of the ensemble, with only the outputs that run without MMEngine."""
    settings = to_builtin_types(merge_settings([member.settings for member in members]))
    if omitted_types := [output["type"] for output in settings["outputs"] if output["type"] not in OUTPUTS]:
        print(f"The export omits the outputs {', '.join(omitted_types)}, which need MMEngine.")
    settings["outputs"] = [output for output in settings["outputs"] if output["type"] in OUTPUTS]
    return settings


def _build_graph(
    members: Sequence[TorchRegressor], loader_options: dict[str, Any]
) -> tuple[RegressorGraph, DepthInput | None]:
    models = [member.build_model() for member in members]
    depth_kind = get_depth_kind(loader_options)
    if depth_kind is None:
        return RegressorGraph(models), None
    if depth_kind == "sensor":
        member_ranges = [member.loader_options["depth"]["range"] for member in members]
        return RegressorGraph(models, None, member_ranges, loader_options["depth"]["range"]), None

    # If this is not the depth model that training used, the comparison with PyTorch fails.
    estimator = load_depth_estimator(loader_options["depth"]["model"])
    processor = estimator.processor
    depth_input = DepthInput(
        size=(processor.size["width"], processor.size["height"]),
        keep_aspect=bool(getattr(processor, "keep_aspect_ratio", False)),
        multiple=getattr(processor, "ensure_multiple_of", 1),
        resample=int(processor.resample),
    )
    width, height = loader_options["size"]
    depth_graph = DepthGraph(copy.deepcopy(estimator.model), processor, (loader_options["views"] * width, height))
    return RegressorGraph(models, depth_graph), depth_input


def _build_stored_config(settings: dict[str, Any], loader_options: dict[str, Any]) -> dict[str, Any]:
    targets = settings["targets"]
    return dict(
        regression=settings | dict(sections=[], outputs=[]),
        photo=loader_options,
        model=dict(
            targets=targets, depth_backbone=bool(loader_options["depth"]), covariates=settings.get("covariates", [])
        ),
        source=dict(path=None, targets=targets, bands=loader_options["bands"], white=loader_options["white"]),
    )


def _generate_image(
    rng: np.random.Generator, loader_options: dict[str, Any], settings: dict[str, Any], is_rotated: bool = False
) -> ImageInfo:
    """Return a generated field in the shape of the training images, with a depth map if the model takes one."""
    height = loader_options["size"][1] + 50
    pixels = draw_field(rng, round(height * loader_options["aspects"][1]), height)[0]
    pixels = np.ascontiguousarray(np.rot90(pixels, int(is_rotated)))
    ranges = zip(settings.get("covariates", ()), settings.get("covariate_ranges", ()), strict=True)
    columns = {name: str(rng.uniform(low, high)) for name, (low, high) in ranges}
    info = dict(name="generated", img_path="generated", pixels=pixels, columns=columns)
    if get_depth_kind(loader_options) == "sensor":
        depth = np.interp(pixels[..., 1], (40, 170), loader_options["depth"]["range"])
        info["depth_path"] = depth * (pixels[..., 2] < 100)
    return info


def _build_evaluation(
    bundle: ModelBundle,
    source: DataSource,
    build_predictor: Callable[[ExportedModel | None], RegressionPredictor],
    build_inputs: Callable[[ImageInfo], Arrays],
) -> ExportEvaluation:
    dataset = read_evaluation_dataset(EvaluationRequest(bundle, bundle.members[0].config), source)
    subset, subset_description = select_evaluation_subset(dataset, bundle.members[0].split_by_digest)

    def compute_metric(exported: ExportedModel | None) -> float:
        predictions = build_predictor(exported).predict_infos(build_record_infos(subset.records))
        return compute_nmae(predictions.ground_truth, predictions.predicted)

    def build_calibration() -> Int8Calibration:
        infos = build_record_infos(select_calibration_records(dataset, subset))
        return Int8Calibration(list(map(build_inputs, infos)), linear_layers=True)

    return ExportEvaluation(
        metric_name="nmae",
        higher_is_better=False,
        subset_description=subset_description,
        compute_metric=compute_metric,
        build_calibration=build_calibration,
    )
