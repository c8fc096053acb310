"""The split of a training run, and its split.csv."""

from collections.abc import Mapping
from pathlib import Path

from mmengine import Config

from agri_mm.annotations.digests import get_splits_by_digest
from agri_mm.annotations.model_labels import drop_model_labelled
from agri_mm.annotations.splits import apply_split, assign_model_labelled, choose_split, read_split
from agri_mm.checkpoint.schema import SPLIT_FILE
from agri_mm.errors import UserError
from agri_mm.fileio.tables import read_table
from agri_mm.structures.dataset import DatasetIndex, Split
from agri_mm.tasks.base import Task


def choose_run_split(
    task: Task, cfg: Config, dataset: DatasetIndex | None, required_split: Split | None, inherited: Mapping[str, str]
) -> tuple[Split, list[str]]:
    """Return the split to train with, and warnings about it.

    Args:
        task: The config's task.
        cfg: The config, with its `source` and `work_dir`. A split.csv that the user put there is obeyed.
        dataset: None where the config's dataloaders name their own datasets.
        required_split: The split of a fold or of a resumed run.
        inherited: The split, by image digest, of the model that the run starts from.

    Raises:
        UserError: If the user's split.csv contradicts `required_split` or the starting model's training images.
    """
    if dataset is None:
        return {}, []
    path = Path(cfg.work_dir) / SPLIT_FILE
    user_split = read_split(path, dataset.names) if is_user_split_file(path) else None
    if user_split is not None:
        split, warnings = apply_split(dataset, user_split, path)
    elif required_split:
        split, warnings = apply_split(dataset, required_split, "the run's split")
    else:
        seed = cfg.randomness.seed or 0
        regroup = bool(cfg.source.group)
        split, warnings = choose_split(dataset, seed, fractions=task.get_split_fractions(cfg), regroup=regroup)

    if required_split:
        contradicts_user = user_split is not None and split != required_split
    else:
        hand_labelled = drop_model_labelled(dataset)
        known_split = get_splits_by_digest(inherited, hand_labelled.paths_by_name)
        has_leak = any(known_split.get(name) == "train" for name, split_name in split.items() if split_name != "train")
        contradicts_user = user_split is not None and has_leak
        if has_leak:
            hand_split = {name: split[name] for name in hand_labelled.names if name in split}
            split, warnings = apply_split(hand_labelled, hand_split | known_split, "the run's split")
            split, model_warnings = assign_model_labelled(dataset, split)
            warnings += model_warnings
            warnings.append("The --from model was trained on some held-out images, so its images keep their split.")
    if contradicts_user:
        raise UserError(f"{path} is not the split that this run needs. Move it away, or choose another --work-dir.")
    return split, warnings


def is_user_split_file(path: Path) -> bool:
    """Return whether `path` is a split to obey. An earlier run's file is replaced: its checkpoints hold their split."""
    return path.exists() and not read_table(path).find_column("format_version")
