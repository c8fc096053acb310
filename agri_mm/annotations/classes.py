"""Match the classes of a detection dataset to those of a config or model."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from agri_mm.annotations.model_labels import SupplementedIndex
from agri_mm.errors import UserError
from agri_mm.fileio.text import normalize_text
from agri_mm.structures.dataset import DatasetIndex
from agri_mm.structures.instances import ANY_CLASS, Instances
from agri_mm.utils.messages import format_count, format_truncated_list

_DROPPED_LABEL = -2


def select_classes(dataset: DatasetIndex, class_names: Sequence[str]) -> DatasetIndex:
    """Relabel a dataset by class name.

    Args:
        dataset: A detection dataset.
        class_names: The classes to keep, in label order.

    Returns:
        The dataset without the instances of other classes, which a warning counts.

    Raises:
        UserError: The dataset lacks one of `class_names`.
    """
    if tuple(class_names) == dataset.label_names:
        return dataset
    selected_names = [normalize_text(name) for name in class_names]
    category_id_by_name = dict(zip(dataset.label_names, dataset.category_ids, strict=True))
    if missing_names := [f'"{name}"' for name in selected_names if name not in category_id_by_name]:
        raise UserError(
            f"{dataset.source.path} has no class {format_truncated_list(missing_names, 20)}. "
            f"Its classes are: {format_truncated_list(dataset.label_names, 100)}. Make the names agree."
        )
    label_by_name = {name: label for label, name in reversed(list(enumerate(selected_names)))}
    new_labels = [label_by_name.get(name, _DROPPED_LABEL) for name in dataset.label_names]
    label_map = np.array([*new_labels, ANY_CLASS], np.int64)  # ANY_CLASS is -1, so it indexes the last entry.

    records = []
    dropped_count = 0
    for record in dataset.records:
        instances = _map_labels(record.get_instances(), label_map)
        if len(instances) < len(record.get_instances()):
            dropped_count += len(record.get_instances().drop_ignored()) - len(instances.drop_ignored())
        records.append(replace(record, instances=instances))
    if isinstance(dataset, SupplementedIndex):
        mapped = {name: _map_labels(instances, label_map) for name, instances in dataset.training_instances.items()}
        dataset = replace(dataset, training_instances=mapped)

    warnings = list(dataset.warnings)
    if dropped_count:
        other_names = [name for name in dataset.label_names if name not in label_by_name]
        warnings.append(
            f"{format_count(dropped_count, 'box')} of classes that were not requested "
            f"({format_truncated_list(other_names, 20)}): dropped."
        )
    category_ids = tuple(category_id_by_name[name] for name in selected_names)
    return replace(
        dataset, records=records, label_names=tuple(class_names), category_ids=category_ids, warnings=warnings
    )


def _map_labels(instances: Instances, label_map: np.ndarray) -> Instances:
    instances = replace(instances, labels=label_map[instances.labels])
    is_dropped = instances.labels == _DROPPED_LABEL
    return instances[~is_dropped] if is_dropped.any() else instances


def find_case_conflicts(class_names: Sequence[str]) -> list[str]:
    """Return a warning for each set of class names that differ only in case."""
    spellings_by_key = defaultdict(list)
    for name in class_names:
        spellings_by_key[name.casefold()].append(name)
    return [
        f"Separate classes that differ only in case: {format_truncated_list(spellings)}."
        for spellings in spellings_by_key.values()
        if len(spellings) > 1
    ]
