"""Finding and loading configs, and resolving their data source."""

import copy
import difflib
from collections.abc import Mapping
from dataclasses import fields, replace
from pathlib import Path
from typing import Any

from mmengine import Config

import agri_mm.registry
from agri_mm.errors import UserError
from agri_mm.structures.source import DataSource

DataArgument = str | Path | DataSource | None


def get_config_directory() -> Path:
    """Return the configs directory that was installed with the package, or else that of the source checkout."""
    package_directory = Path(agri_mm.registry.__file__).parent
    installed_directory = package_directory / ".mim" / "configs"
    return installed_directory if installed_directory.is_dir() else package_directory.parent / "configs"


def find_config(name: str | Path) -> Path:
    """Return the path of a config.

    Args:
        name: A path, or the short name of a shipped config, such as `rt_bmtr/nano`.

    Raises:
        UserError: No such config exists.
    """
    directory = get_config_directory()
    short_name = Path(name).as_posix().removeprefix("configs/").removesuffix(".py")
    for path in (Path(name), directory / f"{short_name}.py"):
        if path.is_file():
            return path
    shipped_names = [path.relative_to(directory).with_suffix("").as_posix() for path in directory.glob("[!_]*/**/*.py")]
    message = f"There is no config {name}."
    if similar_names := difflib.get_close_matches(short_name, shipped_names, cutoff=0.3):
        message += f" Shipped configs with a similar name: {', '.join(similar_names)}."
    raise UserError(message)


def load_config(config: str | Path | Config, options: Mapping[str, Any] | None = None) -> Config:
    """Return a copy of a config that the caller may modify.

    Args:
        config: A `Config`, or anything that `find_config` accepts.
        options: Overrides by dotted key, such as `{"train_cfg.max_epochs": 3}`.

    Raises:
        UserError: The config is missing or unreadable, or `options` does not match its structure.
    """
    if isinstance(config, Config):
        return apply_options(copy.deepcopy(config), options)
    path = find_config(config)
    if path.suffix not in (".py", ".json", ".yaml", ".yml"):
        raise UserError(f"{path} is not a config. Give one such as configs/rt_bmtr/nano.py.")
    try:
        cfg = Config.fromfile(str(path), format_python_code=False)
    except (SyntaxError, NameError, ImportError, KeyError, TypeError, OSError) as error:
        raise UserError(f"{path} could not be read as a config: {error}") from error
    return apply_options(cfg, options)


def validate_training_config(cfg: Config) -> None:
    """Raise `UserError` unless `cfg` has a model and a training data loader."""
    if "model" not in cfg or not cfg.get("train_dataloader"):
        raise UserError(f"{cfg.filename} has no model or no train_dataloader. Give a whole config, not a base.")


def apply_options(cfg: Config, options: Mapping[str, Any] | None) -> Config:
    """Merge `options` into `cfg` in place, and return `cfg`."""
    try:
        cfg.merge_from_dict(dict(options or {}))
    except (KeyError, TypeError) as error:
        raise UserError(f"--cfg-options does not fit the config: {error}") from error
    return cfg


def serialize_source(source: DataSource) -> dict[str, Any]:
    """Return `source` with the keys that configs and checkpoints store."""
    stored = {
        "path": source.path,
        "targets": source.targets,
        "group": source.group,
        "bands": source.bands,
        "white": source.white,
        "unlabelled": source.unlabelled,
    }
    # Folds hash these keys, so one that version 1 lacks is stored only when it is set.
    optional = {
        "sheets": source.sheets,
        "extra_paths": source.extra_paths,
        "score_model_labels": source.score_model_labels,
    }
    return stored | {key: value for key, value in optional.items() if value}


def resolve_source(cfg: Config, data: DataArgument) -> DataSource | None:
    """Merge the user's data options over `cfg.source`, and write the result back to `cfg.source`.

    Args:
        cfg: The config to read and modify.
        data: A dataset path, the data options of the command line, or None.

    Returns:
        The source with absolute paths, or None if the config's data loaders name their own datasets, as
        MMDetection's configs do.

    Raises:
        UserError: A required path is not given or does not exist, or `cfg.source` has an unknown key.
    """
    requested = data if isinstance(data, DataSource) else DataSource(str(data or ""))
    settings = dict(cfg.get("source") or {})
    if requested.path:
        stored_extra_paths = tuple(settings.pop("extra_paths", ()))  # --data names all datasets.
        if stored_extra_paths != tuple(str(Path(path).expanduser().resolve()) for path in requested.extra_paths):
            settings.pop("score_model_labels", None)
    if requested.path and settings.get("path"):
        is_same_dataset = Path(requested.path).expanduser().resolve() == Path(settings["path"]).resolve()
        if not is_same_dataset:
            for key in ("unlabelled", "sheets", "score_model_labels"):  # They describe the config's dataset only.
                settings.pop(key, None)
    for field in fields(DataSource):
        value = getattr(requested, field.name)
        if value not in (field.default, ""):
            settings[field.name] = value
    if not settings.get("path"):
        if "source" in cfg:
            raise UserError("This config has no data of its own. Name yours with --data PATH.")
        return None
    valid_keys = {field.name for field in fields(DataSource)}
    if unknown_keys := set(settings) - valid_keys:
        raise UserError(
            f"The config's source has no setting {unknown_keys.pop()!r}. It takes {', '.join(sorted(valid_keys))}."
        )
    source = DataSource(**settings)
    paths = [Path(path).expanduser() for path in source.paths]
    for path in paths:
        if not path.exists():
            advice = cfg.get("source_help", "Name your data with --data PATH.")
            raise UserError(f"{path} does not exist. {'Check the path after --data.' if requested.path else advice}")
    first_path, *extra_paths = (str(path.resolve()) for path in paths)
    source = replace(source, path=first_path, extra_paths=tuple(extra_paths))
    cfg.source = serialize_source(source)
    return source
