"""Finding the checkpoint that a run resumes from, and restoring its config and time budget."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from mmengine import Config, dist

from agri_mm.checkpoint.schema import MODEL_FILE, RESUME_FILE, Checkpoint
from agri_mm.config.loading import apply_options
from agri_mm.config.traversal import to_builtin_types
from agri_mm.config.validation import is_runtime_key, validate_run_config
from agri_mm.engine.time_budget import TimeBudget
from agri_mm.errors import UserError


def find_resume_checkpoint(work_directory: Path, resume: bool | str | Path, overwrite: bool) -> Checkpoint | None:
    """Return the checkpoint to resume from, or None for a new run.

    Raises:
        UserError: If the run would replace a model or an unfinished run without `overwrite`.
    """
    path = work_directory / RESUME_FILE if isinstance(resume, bool) else Path(resume)
    has_model = (work_directory / MODEL_FILE).exists()
    if resume and (resume is not True or path.exists()):
        checkpoint = Checkpoint.read(path)
        if not checkpoint.is_resumable:
            raise UserError(f"{path} holds no state of an agri_mm run to resume. Start from its weights with --from.")
        holds_run = has_model or (work_directory / RESUME_FILE).exists()
        if overwrite or not holds_run or path.resolve().parent == work_directory.resolve():
            return checkpoint
    if has_model and not overwrite:
        raise UserError(
            f"{work_directory} holds a finished model. Choose another --work-dir, or add --overwrite to replace it."
        )
    if (work_directory / RESUME_FILE).exists() and not overwrite:
        raise UserError(
            f"{work_directory} holds an unfinished run. Add --resume to continue it, or --overwrite to discard it."
        )
    return None


def extract_run_config(cfg: Config) -> dict[str, Any] | None:
    """Return the recipe to store for resuming, or None if it holds objects that a checkpoint cannot."""
    run_config = to_builtin_types({key: value for key, value in cfg.to_dict().items() if not is_runtime_key(key)})
    return run_config if _is_plain_data(run_config) else None


def _is_plain_data(value: object) -> bool:
    if isinstance(value, dict):
        return _is_plain_data(list(value.items()))
    if isinstance(value, list | tuple):
        return all(map(_is_plain_data, value))
    return type(value) in (str, int, float, bool, type(None))


def restore_config(
    checkpoint: Checkpoint, given_cfg: Config, cfg_options: Mapping[str, Any] | None, has_config: bool
) -> Config:
    """Return the config that a resumed run continues with.

    The stored recipe takes precedence over the given config, except for its `train_cfg.max_epochs`. A checkpoint with
    no recipe continues with the given one and its own model. `cfg_options` take precedence over both.

    Args:
        checkpoint: The run's last.pth.
        given_cfg: The config of this invocation.
        cfg_options: The options of this invocation.
        has_config: Whether the user named a config. Otherwise `given_cfg` has runtime settings only.
    """
    given = given_cfg.to_dict()
    stored = checkpoint.run_config
    if stored is None:
        if not has_config:
            raise UserError(f"{checkpoint.path} stores no training config. Name the CONFIG that the run started with.")
        cfg = Config(given | {"model": checkpoint.config.to_dict()["model"]}, format_python_code=False)
    else:
        given_recipe = (extract_run_config(given_cfg) or {}) if has_config else {}
        if "max_epochs" in given_recipe.get("train_cfg", {}):
            max_epochs = given_recipe["train_cfg"]["max_epochs"]
            stored = stored | {"train_cfg": stored["train_cfg"] | {"max_epochs": max_epochs}}
        changed_keys = [key for key in stored | given_recipe if stored.get(key) != given_recipe.get(key)]
        validate_run_config({key: stored[key] for key in changed_keys if key in stored}, checkpoint.path)
        invocation = {key: value for key, value in given.items() if is_runtime_key(key)}
        cfg = Config(stored | invocation, format_python_code=False)
    apply_options(cfg, cfg_options)
    if has_config and stored is not None:
        _report_ignored_settings(cfg, given_cfg)
    if "source" in checkpoint.config:
        cfg.source = checkpoint.config.source
    return cfg


def _report_ignored_settings(cfg: Config, given_cfg: Config) -> None:
    restored = extract_run_config(cfg) or {}
    given = extract_run_config(given_cfg) or {}
    ignored_keys = [key for key in given if key != "source" and given[key] != restored.get(key)]
    if ignored_keys and dist.is_main_process():
        print(
            f"Resuming with the run's stored {', '.join(ignored_keys)}, which differ from CONFIG's. "
            "Use --cfg-options to change a setting."
        )


def restore_time_budget(time_budget: TimeBudget, checkpoint: Checkpoint) -> None:
    """Add the time that the run has taken, and keep its budget unless another is given."""
    stored_budget_seconds, time_budget.previous_seconds = checkpoint.time_budget
    if time_budget.budget_seconds not in (None, stored_budget_seconds) and time_budget.remaining_seconds <= 0:
        raise UserError(
            f"This run has taken {time_budget.previous_seconds / 60:.1f} minutes already, which --max-minutes "
            "includes. Raise it."
        )
    time_budget.budget_seconds = time_budget.budget_seconds or stored_budget_seconds


def validate_same_run(
    checkpoint: Checkpoint, stored_config: dict[str, Any], split_by_digest: Mapping[str, str]
) -> None:
    """Raise a `UserError` if the model, its preprocessing or the images are not those of the checkpoint."""

    def build_identity(config: dict[str, Any], images: Mapping[str, str]) -> dict[str, Any]:
        source = config.get("source", {}) | {"path": None, "extra_paths": None}  # The datasets may have moved.
        return config | {"source": source, "images": images}

    previous = build_identity(checkpoint.content["config"], checkpoint.split_by_digest)
    current = build_identity(stored_config, split_by_digest)
    if changed_keys := [key for key in previous | current if previous.get(key) != current.get(key)]:
        raise UserError(
            f"{checkpoint.path} is of a run with other settings or data ({', '.join(changed_keys)}). "
            "Resume with the same data and options, or fine-tune it with --from."
        )
