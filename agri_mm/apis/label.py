"""Write pre-labels for a labelling tool. Without masks, an export runs without torch or MM."""

import shutil
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from io import StringIO
from pathlib import Path
from typing import Any

import numpy as np
from tqdm import tqdm

from agri_mm.annotations.detection import inspect_detection_dataset, read_detection_dataset
from agri_mm.annotations.digests import SplitByDigest, compute_image_digest
from agri_mm.annotations.prelabels import build_image_name, build_prelabel_files, check_label_names
from agri_mm.annotations.splits import SPLITS
from agri_mm.apis.graph_cache import read_fastest_bundle
from agri_mm.errors import UserError
from agri_mm.fileio.files import write_atomically, write_csv_rows
from agri_mm.fileio.images import is_image, read_image, resolve_image_options
from agri_mm.fileio.output_guard import OutputGuard, lock_directory
from agri_mm.fileio.output_paths import (
    build_relative_names,
    check_output_directory,
    find_input_images,
    is_output_directory,
    mark_output_directory,
)
from agri_mm.geo.outlines import simplify_polygons
from agri_mm.inference.backends import is_export
from agri_mm.inference.options import PredictOptions
from agri_mm.inference.outlines import MaskNetwork, outline_boxes
from agri_mm.inference.pipeline.labelling import Prelabeller
from agri_mm.structures.dataset import ImageRecord
from agri_mm.structures.image_options import ImageOptions
from agri_mm.structures.instances import Instances
from agri_mm.structures.masks import pack_masks
from agri_mm.structures.source import DataSource
from agri_mm.tasks import get_task
from agri_mm.tasks.bundle import ModelBundle
from agri_mm.utils.messages import format_count, format_truncated_list

DEFAULT_MASK_MODEL = "facebook/sam2.1-hiera-tiny"


@dataclass
class LabelResult:
    """What `label` wrote.

    Attributes:
        records: The images in the output directory, with their pre-labels.
        failures: A message for each image that cannot be read.
        warnings: Remarks on the result.
    """

    records: list[ImageRecord] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def label(
    model: str | Path | None,
    inputs: str | Path | Sequence[str | Path],
    out: str | Path,
    *,
    select: int | None = None,
    masks: bool = False,
    mask_model: str = DEFAULT_MASK_MODEL,
    data: Sequence[str | Path] | str | Path = (),
    score_thr: float | None = None,
    tile: int | None = None,
    scale: float | None = None,
    bands: tuple[int, int, int] | None = None,
    white: float | None = None,
    overwrite: bool = False,
) -> LabelResult:
    """Copy images into `out`, with model-labelled annotations in COCO, YOLO and Label Studio's format.

    Args:
        model: A detector's model.pth or its directory, a cross-validation directory, or an export. With None,
            `masks` outlines the boxes of `data`.
        inputs: Images and directories of images.
        out: The output directory.
        select: Write only this many images, those most worth labelling, and rank them in selection.csv.
        masks: Outline each box with `mask_model`. That replaces a model's outlines, and keeps those of `data`.
        mask_model: A SAM 2.1 model's Hugging Face Hub name, or its directory.
        data: Datasets that are labelled already, for `select`. The model's own images need not be named.
        score_thr, tile, scale, bands, white: See `PredictOptions`.
        overwrite: Replace files in `out` that `label` did not write, or that were changed since, and the images
            of corrected labels.

    Returns:
        The written records, failures and warnings.

    Raises:
        UserError: If the model, an option or `out` cannot be used, or if no image can be read.
    """
    options = PredictOptions(score_thr=score_thr, tile=tile, scale=scale, bands=bands, white=white)
    if select is not None and select < 1:
        raise UserError(f"--select is {select}. Pass a number of images, at least 1.")
    output_directory = Path(out)
    if not overwrite:
        _check_no_corrections(output_directory)
    data_paths = _list_paths(data)
    if model is None:
        if not masks or not data_paths or inputs or select or options != PredictOptions(bands=bands, white=white):
            raise UserError("Name a MODEL and IMAGES. To outline your own boxes, pass only --masks and --data PATH.")
        source = _build_source(data_paths, bands=bands, white=white)
        return _outline_dataset(source, output_directory, mask_model, overwrite)
    if not inputs:
        raise UserError(f"Name IMAGES after the model. If {model} is a dataset to outline, pass it as --data.")
    if data_paths and not select:
        raise UserError("Beside a MODEL, --data names the labelled images that --select avoids. Add --select N.")
    labelled_records = read_detection_dataset(_build_source(data_paths), boxes_only=True).records if data else []
    paths_by_name = _find_images(inputs)
    check_label_names(list(paths_by_name))
    check_output_directory(output_directory, list(paths_by_name.values()))
    bundle = read_fastest_bundle(Path(model))
    task = get_task(bundle.task_config)
    if task.name != "detection":
        raise UserError(f"`label` needs a detector, and {model} is a regressor.")
    predictor = task.build_predictor(bundle, options)
    image_options = resolve_image_options(paths_by_name.values(), predictor.image_options)
    predictor.scale_matcher.set_files(list(paths_by_name.values()), image_options)

    mask_network = _load_mask_network(mask_model) if masks else None
    prelabeller = Prelabeller(predictor, image_options)
    result = LabelResult(failures=prelabeller.failures)
    texts = {}
    if select:
        run_paths, split_by_digest = _find_ground_truth_images(bundle)
        labelled_paths = [*run_paths, *(record.path for record in labelled_records)]
        ranking = prelabeller.select_images(paths_by_name, select, labelled_paths, split_by_digest)
        paths_by_name = {name: paths_by_name[name] for name, _, _ in ranking}
        texts["selection.csv"] = _format_selection(ranking)
        if len(ranking) < select:
            result.warnings.append(f"--select is {select}, but all other images are labelled or near-duplicates.")
    result.records = prelabeller.predict_records(paths_by_name)
    if names := [record.name for record in result.records if record.get_instances().is_saturated]:
        result.warnings.append(f"Too crowded for the model, so boxes may be missing: {format_truncated_list(names)}.")
    for index, record in enumerate(result.records):
        instances = record.get_instances()
        if instances.masks is not None:
            outlines = None if mask_network else pack_masks(map(simplify_polygons, instances.masks))
            result.records[index] = replace(record, instances=replace(instances, masks=outlines))
    if mask_network:
        _add_outlines(result, mask_network, image_options)
    texts |= build_prelabel_files(result.records, predictor.classes)
    _write_outputs(output_directory, result.records, texts, overwrite)
    return result


def _list_paths(paths: str | Path | Sequence[str | Path]) -> list[Path]:
    return [Path(paths)] if isinstance(paths, str | Path) else list(map(Path, paths))


def _build_source(paths: Sequence[Path], **options: Any) -> DataSource:
    first_path, *extra_paths = map(str, paths)
    return DataSource(first_path, extra_paths=tuple(extra_paths), unlabelled="skip", **options)


def _read_available_records(paths: Sequence[Path]) -> list[ImageRecord]:
    """Return the records of each of `paths` that is a readable dataset."""
    records = []
    for path in paths:
        with suppress(UserError, OSError):
            records += inspect_detection_dataset(_build_source([path]), verify_images=False, boxes_only=True).records
    return records


def _check_no_corrections(directory: Path) -> None:
    """Raise a `UserError` if `directory` has corrected labels, whose images a rerun would delete or replace."""
    records = _read_available_records([directory]) if is_output_directory(directory) else []
    if corrected_count := sum(not record.is_model_labelled for record in records):
        raise UserError(
            f"--out={directory} holds corrected labels of {format_count(corrected_count, 'image')}, and `label` would "
            "delete or replace those images. Choose another --out, or pass --overwrite."
        )


def _find_ground_truth_images(bundle: ModelBundle) -> tuple[list[Path], SplitByDigest]:
    """Return the ground-truth images of the model's datasets, and its split without the model-labelled ones.

    For an export or a dataset that has moved, only the digests are known, and all count as ground truth.
    """
    if bundle.export and not is_export(bundle.path):
        bundle = ModelBundle.read(bundle.path)  # The cached export stores no dataset paths.
    source = bundle.task_config.get("source") or {}
    paths = filter(None, [source.get("path"), *source.get("extra_paths", ())])
    records = _read_available_records(list(map(Path, paths)))
    model_digests = {compute_image_digest(record.path) for record in records if record.is_model_labelled}
    split_by_digest = {digest: split for digest, split in bundle.split_by_digest.items() if digest not in model_digests}
    return [record.path for record in records if not record.is_model_labelled], split_by_digest


def _load_mask_network(name: str) -> MaskNetwork:
    from agri_mm.tasks.detection.sam import SamNetwork

    return SamNetwork(name)


def _outline_dataset(source: DataSource, directory: Path, mask_model: str, overwrite: bool) -> LabelResult:
    dataset = read_detection_dataset(source, verify_images=True)
    check_output_directory(directory, [record.path for record in dataset.records])
    result = LabelResult(warnings=list(dataset.warnings))
    for split in SPLITS:
        records = [record for record in dataset.records if (record.split or "train") == split]
        names = build_relative_names([record.path for record in records])
        check_label_names(names)
        for name, record in zip(names, records, strict=True):
            result.records.append(replace(record, name=name, instances=record.get_instances().drop_ignored()))
    if any(np.any(record.get_instances().is_ignored) for record in dataset.records):
        result.warnings.append("Ignore regions are not written, since YOLO and Label Studio have none.")
    instance_count = sum(len(record.get_instances()) for record in result.records)
    missing_count = sum(len(_find_missing_outlines(record.get_instances())) for record in result.records)
    if instance_count and not missing_count:
        raise UserError(f"Every instance in --data={source.path} has an outline already. Train on it as it is.")
    if kept_count := instance_count - missing_count:
        result.warnings.append(f"Kept from --data: {format_count(kept_count, 'outline')}.")
    _add_outlines(result, _load_mask_network(mask_model), dataset.source.image_options)
    _write_outputs(directory, result.records, build_prelabel_files(result.records, dataset.label_names), overwrite)
    return result


def _find_missing_outlines(instances: Instances) -> list[int]:
    return [row for row, polygons in enumerate(instances.get_masks()) if not polygons]


def _add_outlines(result: LabelResult, network: MaskNetwork, image_options: ImageOptions) -> None:
    """Outline each instance of `result.records` that has only a box."""
    empty_count = 0
    for index, record in enumerate(tqdm(result.records, "Outlining", unit="image", disable=None, leave=False)):
        instances = record.get_instances()
        outlines = instances.get_masks().copy()
        if rows := _find_missing_outlines(instances):
            outlines[rows] = outline_boxes(network, read_image(record.path, image_options), instances.boxes[rows])
        empty_count += sum(not polygons for polygons in outlines)
        result.records[index] = replace(record, instances=replace(instances, masks=outlines))
    if empty_count:
        result.warnings.append(
            f"The mask model found no outline in {format_count(empty_count, 'box')}: written as boxes, and in YOLO's "
            "rows as rectangular outlines."
        )


def _find_images(inputs: str | Path | Sequence[str | Path]) -> dict[str, Path]:
    input_paths = _list_paths(inputs)
    paths = find_input_images(input_paths)
    if other_paths := [path for path in paths if not is_image(path)]:
        raise UserError(f"{other_paths[0]} is not an image. Pass images or directories of images.")
    if not paths:
        raise UserError(f"There is no image in {format_truncated_list(input_paths)}.")
    return dict(zip(build_relative_names(paths), paths, strict=True))


def _format_selection(ranking: Sequence[tuple[str, float, float]]) -> str:
    rows = ((rank, name, *(round(value, 3) for value in values)) for rank, (name, *values) in enumerate(ranking, 1))
    file = StringIO()
    write_csv_rows(file, ("rank", "image", "uncertainty", "distance"), rows)
    return file.getvalue()


def _write_outputs(directory: Path, records: Sequence[ImageRecord], texts: Mapping[str, str], overwrite: bool) -> None:
    """Write `texts` by relative path, copy the images, and delete the unchanged other files of an earlier run."""
    source_by_path = {directory / build_image_name(record): record.path for record in records}
    paths = [*source_by_path, *(directory / name for name in texts)]
    guard = OutputGuard(directory, "label", inputs=source_by_path.values(), overwrite=overwrite)
    guard.check_paths(paths)
    with lock_directory(directory):
        mark_output_directory(directory)
        with guard.track_paths(paths):
            for path, source_path in source_by_path.items():
                with write_atomically(path, sync=False) as temporary_path:
                    shutil.copyfile(source_path, temporary_path)
            for name, text in texts.items():
                with write_atomically(directory / name, sync=False) as temporary_path:
                    temporary_path.write_text(text, encoding="utf-8", newline="")
        guard.remove_stale(paths)
