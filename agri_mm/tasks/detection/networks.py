"""Building a detector's network and metadata from its checkpoints."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean

from mmengine import Config
from mmengine.dataset import Compose
from mmengine.registry import DefaultScope

from agri_mm.checkpoint.schema import Checkpoint
from agri_mm.config.traversal import iterate_dicts
from agri_mm.deploy.graphs.detection import QueryGraph, build_pipeline_network, build_torch_backend
from agri_mm.evaluation.functional.cover import COVER_BIAS_PREFIX, COVER_CONFIDENCE_PREFIX, get_class_metrics
from agri_mm.evaluation.functional.thresholds import merge_threshold_summaries
from agri_mm.inference.detector_metadata import DetectorMetadata
from agri_mm.inference.query_network import Network, QueryNetwork
from agri_mm.models.layers.conv import fuse
from agri_mm.tasks.detection.pipelines import get_type_name

_DEFAULT_INPUT_SIZE = 640, 640
_MASK_KEYS = "with_masks", "mask_head", "loss_mask"  # Ours, and those of the models of MMDetection.
_SATURATION_RATIO_WITH_DUPLICATES = 0.4  # A model that needs `duplicate_iou` may spend half its queries on duplicates.


def build_network(members: Sequence[Checkpoint], metadata: DetectorMetadata) -> Network:
    cfg = members[0].config
    models = [fuse(member.build_model()) for member in members]
    if is_query_detector(cfg):
        backend = build_torch_backend(QueryGraph(models, metadata.input_size), half_precision=True)
        return QueryNetwork(backend, metadata)
    return build_pipeline_network(models, compose_test_pipeline(cfg))


def compose_test_pipeline(cfg: Config) -> Compose:
    with DefaultScope.overwrite_default_scope(cfg.default_scope):
        return Compose(cfg.test_pipeline)


def is_query_detector(cfg: Config) -> bool:
    """Return whether this is an RTDETR whose test pipeline only stretches an image to one size."""
    type_names = [get_type_name(component) for component in (cfg.model, *cfg.test_pipeline)]
    if type_names != ["RTDETR", "LoadImageFromFile", "Resize", "PackDetInputs"]:
        return False
    return {key for key, value in cfg.test_pipeline[1].items() if value} == {"type", "scale"}


def build_metadata(members: Sequence[Checkpoint]) -> DetectorMetadata:
    """Return the metadata of one checkpoint or of an ensemble."""
    class_names = members[0].class_names
    member_metadata = [build_config_metadata(member.config, class_names) for member in members]
    confidences = [member.metrics["confidence"] for member in members if "confidence" in member.metrics]
    return replace(
        member_metadata[0],
        category_ids=members[0].category_ids or member_metadata[0].category_ids,
        max_per_img=min(metadata.max_per_img for metadata in member_metadata),
        confidence=fmean(confidences) if confidences else None,
        member_count=len(members),
        training_scale=members[0].statistics.get("scale"),
        threshold_summary=merge_threshold_summaries([member.statistics.get("thresholds") for member in members]),
        cover_confidences=_average_class_metrics(members, COVER_CONFIDENCE_PREFIX),
        cover_biases=_average_class_metrics(members, COVER_BIAS_PREFIX),
    )


def _average_class_metrics(members: Sequence[Checkpoint], prefix: str) -> dict[str, float] | None:
    """Return each class's mean of a validation metric over the members that have it, or None if none has any."""
    values_by_class = defaultdict(list)
    for member in members:
        for class_name, value in get_class_metrics(member.metrics, prefix).items():
            values_by_class[class_name].append(value)
    return {class_name: fmean(values) for class_name, values in values_by_class.items()} or None


def build_config_metadata(cfg: Config, class_names: Sequence[str]) -> DetectorMetadata:
    """Return the metadata that a config alone determines."""
    components = list(iterate_dicts(cfg.model))
    limits = [component[key] for component in components for key in ("num_queries", "max_per_img") if key in component]
    size = next((step["scale"] for step in cfg.test_pipeline if "scale" in step), _DEFAULT_INPUT_SIZE)
    source = cfg.get("source") or {}
    metadata = DetectorMetadata(
        class_names=list(class_names),
        category_ids=list(range(1, len(class_names) + 1)),
        input_size=(size, size) if isinstance(size, int) else tuple(size),
        max_per_img=min(limits, default=10**9),  # A two-stage model's larger limit is that of its proposals.
        tile=cfg.get("tile") or None,
        bands=source.get("bands"),
        white=source.get("white"),
        has_masks=any(component.get(key) for key in _MASK_KEYS for component in components),
        has_stems=any(component.get("with_stems") for component in components),
    )
    if any(component.get("duplicate_iou") for component in components):
        return replace(metadata, saturation_ratio=_SATURATION_RATIO_WITH_DUPLICATES)
    return metadata
