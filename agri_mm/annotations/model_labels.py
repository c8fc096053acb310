"""The rule for model-labelled images: they may be trained on, and are scored against only on request."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

from agri_mm.errors import UserError
from agri_mm.structures.dataset import DatasetIndex, Split
from agri_mm.structures.instances import Instances
from agri_mm.utils.messages import format_count

MODEL_LABELS_ADVICE = (
    "Correct them in a labelling tool, add --data with hand-drawn labels (after `label --masks`, the dataset that it "
    "outlined), or pass --score-model-labels."
)


@dataclass(frozen=True, kw_only=True)
class SupplementedIndex(DatasetIndex):
    """A dataset whose boxes have model-labelled outlines or stems.

    `records` lacks these, so no score can use them. Only the records of the selected training split have them.

    Attributes:
        training_instances: By image name, the rows of its record with those outlines and stems.
    """

    training_instances: Mapping[str, Instances]

    def select_split(self, split: Split, split_name: str) -> Self:
        subset = super().select_split(split, split_name)
        return add_training_labels(subset) if split_name == "train" else subset


def add_training_labels[T: DatasetIndex](dataset: T) -> T:
    """Return `dataset` with its model-labelled outlines and stems in the records, as training sees them."""
    if not isinstance(dataset, SupplementedIndex):
        return dataset
    records = [
        replace(record, instances=dataset.training_instances.get(record.name, record.instances))
        for record in dataset.records
    ]
    return replace(dataset, records=records)


def drop_model_labelled(dataset: DatasetIndex) -> DatasetIndex:
    """Return the records that may be scored against, or raise a `UserError` if all are model-labelled."""
    records = [record for record in dataset.records if not record.is_model_labelled]
    if dataset.records and not records:
        raise UserError(
            f"All {format_count(len(dataset.records), 'image')} in --data={dataset.source.path} are model-labelled, "
            f"so none is ground truth for a score. {MODEL_LABELS_ADVICE}"
        )
    return replace(dataset, records=records)


def describe_model_labels(image_count: int, supplemented_count: int, is_scored: bool) -> list[str]:
    """Return warnings on the model-labelled images, and on the images with a model's outlines or stems only."""
    use = "scores against them measure agreement with that model" if is_scored else "used for training only"
    return [
        f"Model-labelled: {prefix}{format_count(count, 'image')}; {use}."
        for prefix, count in (("", image_count), ("outlines or stems for the boxes of ", supplemented_count))
        if count
    ]
