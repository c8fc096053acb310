"""A stored regressor as a predictor. An export imports neither torch nor MM."""

from collections.abc import Mapping, Sequence
from typing import Any

from agri_mm.fileio.regression_images import get_depth_kind
from agri_mm.inference.exported_regressor import ExportedRegressor, RegressorMetadata
from agri_mm.inference.options import PredictOptions
from agri_mm.inference.regression import Output, RegressionMember, RegressionPredictor
from agri_mm.inference.regression_statistics import RegressionStatistics
from agri_mm.inference.writers.regression import OUTPUTS
from agri_mm.tasks.bundle import ModelBundle
from agri_mm.tasks.regression.areas import build_outputs


def build_predictor(bundle: ModelBundle, options: PredictOptions) -> RegressionPredictor:
    if bundle.export:
        metadata = RegressorMetadata.from_stored(bundle.export.metadata["model"])
        member = ExportedRegressor(bundle.export.path, bundle.export.run, metadata, options)
        outputs = build_outputs(metadata.settings, options.area, _build_exported_output, bool(options.plots))
        statistics = RegressionStatistics.from_stored(metadata.statistics)
        digests = [_list_training_digests(bundle.split_by_digest)]
        return RegressionPredictor(
            [member], options, metadata.calibration, outputs, statistics, digests, set(metadata.site_digests)
        )

    from agri_mm.datasets.transforms.pseudo_depth import load_depth_estimator
    from agri_mm.registry import REPORTERS
    from agri_mm.tasks.regression.members import build_members

    cfg = bundle.members[0].config
    if get_depth_kind(cfg.photo) == "pseudo":
        # If it cannot be used, fail once and not for every image.
        load_depth_estimator(cfg.photo.depth.model, cfg.photo.depth.fingerprint)
    # New images are read once, unless each member of an ensemble needs them.
    members = build_members(bundle.members, keep_model=True, cache=len(bundle.members) > 1, **options.image_overrides)
    outputs = build_outputs(cfg.regression, options.area, REPORTERS.build, bool(options.plots))
    return assemble_predictor(bundle, members, options, outputs)


def assemble_predictor(
    bundle: ModelBundle, members: Sequence[RegressionMember], options: PredictOptions, outputs: Sequence[Output] = ()
) -> RegressionPredictor:
    """Return the predictor of `bundle`'s checkpoints, given a member for each."""
    statistics = RegressionStatistics.from_stored(bundle.statistics)
    digests = [_list_training_digests(member.split_by_digest) for member in bundle.members]
    return RegressionPredictor(
        members, options, bundle.calibration, outputs, statistics, digests, set(bundle.site_digests)
    )


def _list_training_digests(split_by_digest: Mapping[str, str]) -> set[str]:
    return {digest for digest, split_name in split_by_digest.items() if split_name == "train"}


def _build_exported_output(component: Mapping[str, Any]) -> Output:
    arguments = dict(component)
    return OUTPUTS[arguments.pop("type")](**arguments)
