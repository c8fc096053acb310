"""Reading and writing model.pth and the checkpoints that training resumes from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Self

import torch
from mmengine import Config
from mmengine.model import revert_sync_batchnorm
from mmengine.registry import DefaultScope
from torch import Tensor, nn

from agri_mm.compat import safe_load
from agri_mm.compat.device import get_device_type
from agri_mm.config.traversal import to_builtin_types
from agri_mm.config.validation import remove_pretrained_sources, validate_stored_config
from agri_mm.errors import UserError
from agri_mm.fileio.files import FORMAT_VERSION, check_format_version, write_atomically
from agri_mm.models.layers.initialization import SkipRandomInitialization
from agri_mm.registry import MODELS
from agri_mm.utils.messages import format_truncated_list

MODEL_FILE = "model.pth"
RESUME_FILE = "last.pth"
SPLIT_FILE = "split.csv"
ENSEMBLE_FILE = "ensemble.json"


def write_checkpoint(path: Path, content: Mapping[str, Any]) -> None:
    """Write `content` and the format version to `path` atomically.

    Raises:
        UserError: The write failed. An existing file at `path` is unchanged.
    """
    try:
        with write_atomically(path) as temporary_path, temporary_path.open("wb") as file:
            torch.save({"format_version": FORMAT_VERSION, **content}, file)
    except (OSError, RuntimeError) as error:
        # torch reports a failed write as a RuntimeError raised while handling the OSError.
        cause = error if isinstance(error, OSError) else error.__context__ or error
        raise UserError(
            f"{path} could not be saved: {cause}. Earlier checkpoints are intact; free disk space and add --resume."
        ) from error


@dataclass(frozen=True)
class Checkpoint:
    """The content of a weights file. A file from another trainer has no config, metrics or split."""

    path: Path
    content: dict[str, Any]

    @classmethod
    def read(cls, path: str | Path) -> Self:
        """Read a checkpoint without executing anything in it.

        Args:
            path: A checkpoint file, or a work directory that contains model.pth.

        Raises:
            UserError: The file is missing, damaged or of a newer format, has no weights, or could run code.
        """
        path = Path(path)
        if path.is_dir():
            path = path / MODEL_FILE
        if not path.is_file():
            raise _build_missing_file_error(path)
        content = safe_load.load_checkpoint_data(path)
        if not isinstance(content, dict):
            raise UserError(f"{path} holds a {type(content).__name__}, not a checkpoint.")
        if "format_version" in content:
            check_format_version(content["format_version"], path)
            validate_stored_config(content.get("config"), path)
        elif "state_dict" in content:
            content = {"state_dict": content["state_dict"], "meta": content.get("meta") or {}}
        elif content and all(isinstance(value, Tensor) for value in content.values()):
            content = {"state_dict": content, "meta": {}}
        if not isinstance(content.get("state_dict"), Mapping):
            key_names = format_truncated_list(list(map(str, content))) or "none"
            raise UserError(
                f"{path} holds no state_dict of weights (its keys: {key_names}). "
                f"Pass the {MODEL_FILE} that training wrote."
            )
        return cls(path, content)

    @property
    def has_config(self) -> bool:
        """Whether agri_mm wrote this checkpoint."""
        return "config" in self.content

    @property
    def config(self) -> Config:
        """A new copy of the stored config, which builds without downloads or a dataset."""
        if not self.has_config:
            raise UserError(
                f"{self.path} was not written by agri_mm and holds no config that is safe to use. "
                "Score it with `test CONFIG CHECKPOINT`, or fine-tune it with `train CONFIG --from CHECKPOINT`."
            )
        return Config(remove_pretrained_sources(self.content["config"]), format_python_code=False)

    @property
    def run_config(self) -> dict[str, Any] | None:
        """The training config of a resumable checkpoint. Pass it to `validate_run_config` before building from it."""
        return self.content.get("run_config")

    @property
    def weights(self) -> dict[str, Any]:
        return self.content["state_dict"]

    @property
    def metrics(self) -> dict[str, float]:
        """The validation metrics of these weights."""
        return self.content.get("metrics", {})

    @property
    def statistics(self) -> dict[str, Any]:
        """What the task measured on the run's images, for prediction. Older checkpoints have none."""
        return self.content.get("statistics", {})

    @property
    def history(self) -> list[dict[str, Any]]:
        """One entry per training epoch, as `LoopState.history` describes."""
        return self.content.get("history", [])

    @property
    def split(self) -> dict[str, str]:
        """Image name -> "train", "val" or "test", in the run that wrote this checkpoint."""
        return self.content.get("split", {})

    @property
    def split_by_digest(self) -> dict[str, str]:
        """Image digest -> split name. Includes the training images of any model that this one was fine-tuned from."""
        return self.content.get("seen", {})

    @property
    def class_names(self) -> list[str]:
        """The class names of the training dataset. Raises `UserError` if the checkpoint has none."""
        class_names = self._dataset_meta.get("classes")
        if not class_names:
            raise UserError(
                f"{self.path} does not name its classes (meta.dataset_meta.classes), "
                "so they cannot be matched to the dataset's."
            )
        return list(class_names)

    @property
    def category_ids(self) -> tuple[int, ...] | None:
        """The id of each class in the training dataset's annotation file."""
        category_ids = self._dataset_meta.get("category_ids")
        return None if category_ids is None else tuple(category_ids)

    @property
    def _dataset_meta(self) -> Mapping[str, Any]:
        return self.content.get("meta", {}).get("dataset_meta", {})

    @property
    def is_resumable(self) -> bool:
        """Whether the checkpoint holds the state of the training loop."""
        return "loop" in self.content

    @property
    def time_budget(self) -> tuple[float | None, float]:
        """The budget and the time spent, in seconds, of a resumable checkpoint."""
        stored = self.content["clock"]
        return stored["budget"], stored["spent"]

    def with_config(self, config: Mapping[str, Any]) -> Self:
        """Return a checkpoint with the same weights and `config` as its stored config."""
        plain_config = config.to_dict() if isinstance(config, Config) else config
        return replace(self, content=self.content | {"config": to_builtin_types(plain_config)})

    def with_statistics(self, statistics: Mapping[str, Any]) -> Self:
        return replace(self, content=self.content | {"statistics": to_builtin_types(statistics)})

    def build_model(self) -> nn.Module:
        """Return the model with its weights loaded, in evaluation mode, on the default device."""
        config = self.config
        with DefaultScope.overwrite_default_scope(config.default_scope), SkipRandomInitialization():
            model = revert_sync_batchnorm(MODELS.build({**config.model, "_scope_": config.default_scope}))
        load_weights(model, self.weights, self.path)
        return model.to(get_device_type()).eval()


def _build_missing_file_error(path: Path) -> UserError:
    fold_paths = sorted(path.parent.glob(f"fold_*/{MODEL_FILE}"))
    if fold_paths:
        return UserError(
            f"{path.parent} holds a cross-validation. Give one fold's model, such as {fold_paths[0]}; "
            "`predict`, `test` and `export` also take the directory once every fold is trained."
        )
    return UserError(f"{path} does not exist. Give the {MODEL_FILE} that training wrote, or its directory.")


def load_weights(model: nn.Module, weights: Mapping[str, Any], source: object) -> None:
    """Load `weights` into `model` strictly, except that BatchNorm's step counters may be missing.

    Args:
        model: The model to modify.
        weights: A state dict.
        source: Names the origin of `weights` in the error message.

    Raises:
        UserError: A key is missing or unexpected, a shape differs, or a weight is NaN.
    """
    expected = model.state_dict()
    keys_by_error = {
        "missing": [key for key in expected if key not in weights and not key.endswith("num_batches_tracked")],
        "not in the model": [key for key in weights if key not in expected],
        "of another shape": [
            key
            for key, value in expected.items()
            if isinstance(weights.get(key), Tensor) and weights[key].shape != getattr(value, "shape", None)
        ],
    }
    errors = [f"{len(keys)} {error} (such as {keys[0]})" for error, keys in keys_by_error.items() if keys]
    if errors:
        raise UserError(
            f"The weights of {source} do not fit: {'; '.join(errors)}. Use the config that they were trained with."
        )
    for key, value in weights.items():
        if isinstance(value, Tensor) and value.isnan().any():
            raise UserError(
                f"{source} is damaged, or its training diverged: {key} contains NaN. Use another checkpoint."
            )
    model.load_state_dict({**expected, **weights})


def copy_rows_by_name(
    initial: Tensor, pretrained: Tensor, names: Sequence[str], pretrained_names: Sequence[str]
) -> Tensor:
    """Return a copy of `initial` with each row replaced by the `pretrained` row of the same name, ignoring case."""
    rows = initial.clone()
    pretrained_index_by_name = {name.casefold(): index for index, name in enumerate(pretrained_names)}
    for index, name in enumerate(names):
        if name.casefold() in pretrained_index_by_name:
            rows[index] = pretrained[pretrained_index_by_name[name.casefold()]]
    return rows
