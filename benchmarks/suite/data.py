"""The suite's datasets, and the images and the input size of one run."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from agri_mm.annotations.detection import read_detection_dataset
from agri_mm.annotations.groups import assign_groups
from agri_mm.annotations.splits import choose_split, split_by_group
from agri_mm.errors import UserError
from agri_mm.structures.dataset import DatasetIndex
from agri_mm.structures.instances import Instances
from agri_mm.structures.masks import Polygons
from agri_mm.structures.source import DataSource

from .runs import RunSpec

# The suite, with what a hold-out keeps together besides near-duplicates.
GROUP_PATTERNS = {
    "growingsoy": r"(.*)_frame",  # A video.
    "weed_crop": None,
    "dock": r"(.*_\d\d)\d\d",  # A hundred consecutive tiles.
    "strawberry_uav": r"(.*)_tile",  # A drone image.
    "strawberry_disease": None,
}
_HOLD_OUT_FRACTIONS = {"train": 0.75, "val": 0.25}


def find_datasets(paths: Sequence[Path]) -> list[Path]:
    """Return `paths`, with a directory that holds datasets of the suite replaced by those."""
    dataset_paths = []
    for path in paths:
        if not path.exists():
            raise UserError(f"{path} does not exist. Pass a dataset, or a directory with {', '.join(GROUP_PATTERNS)}.")
        directory = path.resolve()
        dataset_paths += [directory / name for name in GROUP_PATTERNS if (directory / name).is_dir()] or [directory]
    if len({path.name for path in dataset_paths}) < len(dataset_paths):
        raise UserError(f"Two of {', '.join(map(str, dataset_paths))} have the same name. Rename one.")
    return dataset_paths


@dataclass(frozen=True)
class RunData:
    """The images that a run trains on, and those that it is scored on."""

    training: DatasetIndex
    validation: DatasetIndex

    def compute_input_size(self) -> tuple[int, int]:
        """Return the width and height that `nano` fits to the training images."""
        from agri_mm.config.loading import load_config
        from agri_mm.tasks.detection.input_size import fit_input_size

        cfg = load_config("rt_bmtr/nano")
        fit_input_size(cfg, self.training.records)
        return next(step["scale"] for step in cfg.test_pipeline if "scale" in step)


def read_run_data(spec: RunSpec) -> RunData:
    """Return the run's images. They do not depend on its model, and only a training subset depends on its seed."""
    dataset = read_detection_dataset(DataSource(spec.data_path), verify_images=True)
    split, _ = choose_split(dataset, seed=0)
    if spec.is_hold_out:
        training = dataset.select_split(split, "train")
        groups = assign_groups(training.names, spec.group_pattern, values=training.groups)
        split = dict(zip(training.names, split_by_group(groups, _HOLD_OUT_FRACTIONS, seed=0), strict=True))
    if spec.train_image_count is not None:
        names = sorted(dataset.select_split(split, "train").names)
        if not 0 < spec.train_image_count <= len(names):
            raise UserError(f"--train-images is {spec.train_image_count}. Pass 1 to {len(names)} for {spec.data_path}.")
        for index in np.random.default_rng(spec.seed).permutation(len(names))[spec.train_image_count :]:
            del split[names[index]]
    return RunData(dataset.select_split(split, "train"), dataset.select_split(split, "val"))


def get_outlines(instances: Instances) -> list[Polygons]:
    """Return each labelled instance's polygons, or its box if it has none."""
    if instances.masks is None:
        raise UserError("The model predicts masks, and the dataset has no outlines. Choose another dataset or model.")
    corners = instances.boxes[:, [[0, 1], [2, 1], [2, 3], [0, 3]]]
    return [polygons or [box_corners] for polygons, box_corners in zip(instances.masks, corners, strict=True)]
