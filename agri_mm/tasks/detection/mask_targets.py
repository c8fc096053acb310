"""Feeding a dataset's outlines and stems to a config that trains on them."""

from collections.abc import Iterator
from itertools import takewhile

from mmengine import Config

from agri_mm.config.traversal import iterate_dicts
from agri_mm.errors import UserError
from agri_mm.structures.dataset import DatasetIndex
from agri_mm.tasks.detection.inspection import collect_annotated_labels
from agri_mm.tasks.detection.pipelines import LOADING_TYPES, get_type_name

# Cheaper on polygons than on bitmaps of the original image's size.
_POLYGON_TYPES = ("RandomTile", "Resize", "RandomResize", "RandomChoiceResize", "RandomFlip", "RandomCrop")
# MMDetection's transforms that move boxes without these labels.
_UNSUPPORTED_TYPES = {
    "outlines": ("Mosaic", "MixUp", "RandomAffine", "RandomShift", "RandomCenterCropPad"),
    "stems": ("Albu", "CopyPaste", "RandomErasing"),
}
_EXAMPLE_CONFIGS = {"outlines": "rt_bmtr/nano_seg", "stems": "rt_bmtr/nano_stem"}
_LABEL_SOURCES = {
    "outlines": "COCO polygons or RLE, YOLO polygons, or mask images",
    "stems": "COCO keypoints, YOLO pose rows, or CropAndWeed's files",
}


def configure_head_targets(cfg: Config) -> None:
    """Make the training pipelines load and pack what `with_masks` and `with_stems` of `model.bbox_head` need."""
    with_masks, with_stems = _get_head_flags(cfg)
    if not (with_masks or with_stems):
        return
    for pipeline in _iterate_training_pipelines(cfg):
        for step in pipeline:
            if get_type_name(step) in LOADING_TYPES:
                step.pop("poly2mask", None)
                step.update(type="agri_mm.LoadInstances", with_mask=with_masks, with_stem=with_stems)
            elif get_type_name(step) == "PackDetInputs":
                step["type"] = "agri_mm.PackInstances"


def configure_mmdet_masks(cfg: Config) -> None:
    """Make the training pipelines of one of MMDetection's mask models accept instances without an outline."""
    for pipeline in _iterate_training_pipelines(cfg):
        for index, step in enumerate(pipeline):
            if get_type_name(step) != "LoadAnnotations" or not step.get("with_mask"):
                continue
            step["type"] = "agri_mm.LoadInstances"
            added_steps = [dict(type="agri_mm.EraseUnoutlinedInstances")]
            if step.pop("poly2mask", True):
                added_steps.append(dict(type="agri_mm.RasterizeMasks"))
            polygon_steps = list(takewhile(_prefers_polygons, pipeline[index + 1 :]))
            insertion_index = index + 1 + len(polygon_steps)
            pipeline[insertion_index:insertion_index] = added_steps
            break


def validate_targets(cfg: Config, training: DatasetIndex) -> None:
    """Raise a `UserError` if the config trains on labels that `training` lacks, or that its transforms would lose."""
    paths = ", ".join(training.source.paths)
    for kind in list_trained_kinds(cfg):
        if not collect_annotated_labels(training.records)[kind].size:
            raise UserError(
                f"This config trains on {kind}, and the training images of --data={paths} have none. "
                f"Add {_LABEL_SOURCES[kind]}, or choose a box detector such as rt_bmtr/nano."
            )
        for step in iterate_dicts(list(_iterate_training_pipelines(cfg))):
            if get_type_name(step) in _UNSUPPORTED_TYPES[kind] or (kind == "stems" and step.get("recompute_bbox")):
                raise UserError(
                    f"This config trains on {kind}, which its transform {step['type']} does not carry. "
                    "Remove it from the training pipeline."
                )


def describe_targets(cfg: Config, training: DatasetIndex) -> list[str]:
    """Return a line for each kind of label that the config does not use, or that some instances lack."""
    instance_count = sum(len(record.get_instances().drop_ignored()) for record in training.records)
    trained_kinds = list_trained_kinds(cfg)
    has_mask_head, _ = _get_head_flags(cfg)
    lines = []
    for kind, labels in collect_annotated_labels(training.records).items():
        if kind not in trained_kinds:
            if len(labels):
                lines.append(f"The data has {kind}, which this config does not use. {_EXAMPLE_CONFIGS[kind]} does.")
        elif missing_count := instance_count - len(labels):
            is_erased = kind == "outlines" and not has_mask_head
            effect = "are erased from the training images" if is_erased else "train the boxes only"
            lines.append(f"Training instances without {kind} {effect}: {missing_count:,} of {instance_count:,}.")
    return lines


def list_trained_kinds(cfg: Config) -> list[str]:
    """Return those of "outlines" and "stems" that the config trains on."""
    steps = [step for pipeline in _iterate_training_pipelines(cfg) for step in pipeline]
    with_masks, with_stems = _get_head_flags(cfg)
    is_trained_by_kind = {"outlines": with_masks or any(step.get("with_mask") for step in steps), "stems": with_stems}
    return [kind for kind, is_trained in is_trained_by_kind.items() if is_trained]


def _get_head_flags(cfg: Config) -> tuple[bool, bool]:
    head = cfg.model.get("bbox_head")
    if not isinstance(head, dict):  # A two-stage model has none, and some models have a list.
        return False, False
    return bool(head.get("with_masks")), bool(head.get("with_stems"))


def _iterate_training_pipelines(cfg: Config) -> Iterator[list[dict]]:
    """Yield the pipelines of the training dataset, of its wrappers, and of MMDetection's PipelineSwitchHook."""
    for component in list(iterate_dicts([cfg.get("train_dataloader"), cfg.get("custom_hooks")])):
        for key in "pipeline", "switch_pipeline":
            if component.get(key):
                yield component[key]


def _prefers_polygons(step: dict) -> bool:
    # `recompute_bbox` would replace the box of an instance without an outline.
    return get_type_name(step) in _POLYGON_TYPES and not step.get("recompute_bbox")
