"""Choosing the images that a model is evaluated or calibrated on."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from agri_mm.annotations.digests import get_splits_by_digest
from agri_mm.annotations.merging import get_part_name
from agri_mm.annotations.model_labels import drop_model_labelled
from agri_mm.errors import UserError
from agri_mm.structures.dataset import DatasetIndex, ImageRecord
from agri_mm.utils.messages import format_count

MAX_CALIBRATION_IMAGES = 100


def select_evaluation_subset(dataset: DatasetIndex, split_by_digest: Mapping[str, str]) -> tuple[DatasetIndex, str]:
    """Return the records that `test` evaluates, and their description. No training image is among them.

    Args:
        dataset: The labelled images.
        split_by_digest: The split of the model's run.

    Raises:
        UserError: If the model was trained on every image, or every image is model-labelled.
    """
    dataset = drop_model_labelled(dataset)
    dataset_split = {record.name: record.split for record in dataset.records}
    run_split = get_splits_by_digest(split_by_digest, dataset.paths_by_name)
    names, label = select_evaluation_names(dataset_split, run_split)
    if dataset.source.extra_paths:
        # A dataset that has no split and is new to the model is evaluated whole, as it would be on its own.
        split_parts = {get_part_name(name) for name in dataset_split if dataset_split[name] or name in run_split}
        unsplit_names = {name for name in dataset_split if get_part_name(name) not in split_parts}
        if added_names := sorted(unsplit_names.difference(names)):
            names += added_names
            label += " and the datasets without a split"
    if not names:
        raise UserError(
            f"All {format_count(len(dataset.records), 'image')} in --data={dataset.source.path} are in the model's "
            "training split. Pass held-out images."
        )
    records_by_name = {record.name: record for record in dataset.records}
    subset = replace(dataset, records=[records_by_name[name] for name in names])
    return subset, f"{label} ({format_count(len(names), 'image')})"


def select_evaluation_names(
    dataset_split: Mapping[str, str | None], run_split: Mapping[str, str]
) -> tuple[list[str], str]:
    """Return the names in the test split, else the validation split, else all untrained ones, and which it is.

    Args:
        dataset_split: The split that the dataset itself gives each image.
        run_split: The split of those images that the model's run had. It takes precedence if it covers most images,
            since this is then the run's own dataset.
    """
    if 2 * len(run_split) <= len(dataset_split):
        run_split = {name: split_name for name, split_name in run_split.items() if split_name == "train"}
    split = {**dataset_split, **run_split}
    for split_name, label in (("test", "test split"), ("val", "validation split")):
        if names := [name for name in dataset_split if split[name] == split_name]:
            return names, label
    names = [name for name in dataset_split if run_split.get(name) != "train"]
    return names, "whole dataset" if len(names) == len(dataset_split) else "images not trained on"


def select_calibration_records(dataset: DatasetIndex, evaluation_subset: DatasetIndex) -> Sequence[ImageRecord]:
    """Return evenly spaced records for INT8 calibration, from outside `evaluation_subset` if there are any."""
    evaluated_names = set(evaluation_subset.names)
    candidates = [record for record in dataset.records if record.name not in evaluated_names]
    candidates = candidates or evaluation_subset.records
    sample_count = min(MAX_CALIBRATION_IMAGES, len(candidates))
    return [candidates[index * len(candidates) // sample_count] for index in range(sample_count)]
