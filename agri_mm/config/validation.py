"""Validating the configs that checkpoints store: they must be plain data that names only allowed, registered types."""

from collections.abc import Callable, Iterator, Mapping
from importlib import import_module
from pathlib import Path
from typing import Any, NoReturn

from mmengine import registry as root
from mmengine.registry import Registry

from agri_mm import registry
from agri_mm.config.allowed_types import MODEL_PREFIXES, TRAINING_PREFIXES, is_allowed_component
from agri_mm.errors import UserError

_SCOPES = ("agri_mm", "mmdet", "mmpretrain")
_PRETRAINED_SOURCE_KEYS = ("init_cfg", "pretrained", "checkpoint_path", "weights_from")
_CODE_LOADING_KEYS = ("custom_imports", "_base_", "trust_remote_code")
# Arguments that library classes look up in a registry, as they do `type`.
_TYPE_ARGUMENT_KEYS = ("resize_type", "ema_type", "constructor")
_OUTPUT_PATH_KEYS = ("outfile_prefix", "collect_dir")
# MMEngine reads these files with pickle, or with PyYAML's unsafe loader.
_EXECUTABLE_SUFFIXES = (".pkl", ".pickle", ".yaml", ".yml")
_RUNTIME_KEYS = (
    "visualizer",
    "vis_backends",
    "default_hooks",
    "env_cfg",
    "custom_imports",
    "load_from",
    "resume",
    "launcher",
    "work_dir",
)
_TRAINING_REGISTRIES = (
    root.DATASETS,
    root.DATA_SAMPLERS,
    root.FUNCTIONS,
    root.OPTIMIZERS,
    root.OPTIM_WRAPPERS,
    root.OPTIM_WRAPPER_CONSTRUCTORS,
    root.PARAM_SCHEDULERS,
    root.LOOPS,
    root.EVALUATOR,
    root.METRICS,
    root.HOOKS,
    root.MODEL_WRAPPERS,
    root.WEIGHT_INITIALIZERS,
)


def remove_pretrained_sources(config: Any) -> Any:
    """Return a copy of a model config that loads no pretrained weights, for a model that gets stored weights."""
    if isinstance(config, Mapping):
        result = {
            key: remove_pretrained_sources(item) for key, item in config.items() if key not in _PRETRAINED_SOURCE_KEYS
        }
        # Some classes default to pretrained=True, and others accept only a path or None.
        if isinstance(config.get("pretrained"), bool):
            result["pretrained"] = False
        return result
    if isinstance(config, list | tuple):
        return type(config)(map(remove_pretrained_sources, config))
    return config


def is_runtime_key(key: str) -> bool:
    """Return whether a top-level key configures the process or its output, and so is not part of a run config."""
    return key in _RUNTIME_KEYS or key.startswith("log_")


def validate_stored_config(config: object, path: Path) -> None:
    """Reject a stored model config that could run code. MMEngine's registries would call any dotted name in it.

    Args:
        config: The `config` entry of a checkpoint.
        path: The checkpoint, for the error message.

    Raises:
        UserError: `config` is not plain data, imports a module, or names a type that is not allowed.
    """
    _validate_entries(config, path, "stored config", _is_allowed_model_type)


def validate_run_config(config: object, path: Path) -> None:
    """Reject a stored training config that could run code or write files outside the work directory.

    Besides the types of `validate_stored_config`, it may name datasets, samplers, collate functions, optimizers,
    schedulers, loops, evaluators and hooks.

    Args:
        config: The `run_config` entry of a checkpoint, without the keys that `is_runtime_key` matches.
        path: The checkpoint, for the error message.

    Raises:
        UserError: As for `validate_stored_config`, or `config` names an output path or a file to unpickle.
    """
    config = _validate_entries(config, path, "stored run config", _is_allowed_training_type)
    errors = [f"sets {key}" for key in config if is_runtime_key(str(key))]
    for key, value in _iterate_entries(config):
        is_output_path = key in _OUTPUT_PATH_KEYS and value is not None
        is_executable_file = str(key).endswith("_file") and str(value).lower().endswith(_EXECUTABLE_SUFFIXES)
        if is_output_path or is_executable_file:
            errors.append(f"sets {key}={value!r}")
    if errors:
        raise UserError(
            f"{path}: its stored run config {errors[0]}. That could run code or overwrite files, so it was not loaded. "
            "Start from its weights with --from."
        )


def _validate_entries(config: object, path: Path, description: str, is_allowed_type: Callable[[str], bool]) -> dict:
    def reject_config(reason: str) -> NoReturn:
        raise UserError(
            f"{path}: its {description} {reason}. That could run code, so it was not loaded. "
            "For a component of your own, add --import MODULE, or import it in Python first."
        )

    if not isinstance(config, dict):
        raise UserError(f"{path}: its {description} is not plain data, so it was not loaded.")
    for key, value in _iterate_entries(config):
        if not isinstance(value, str | int | float | dict | list | tuple | None):
            reject_config(f"holds a {type(value).__name__}")
        if key in _CODE_LOADING_KEYS:
            reject_config(f"sets {key}")
        if key in ("default_scope", "_scope_") and value not in _SCOPES:
            reject_config(f"names the scope {value!r}")
        # A user's component may have an ordinary argument of the same name, such as resize_type="bilinear".
        is_type_argument = key in _TYPE_ARGUMENT_KEYS and isinstance(value, str) and _is_resolvable_name(value)
        if (key == "type" or is_type_argument) and not (isinstance(value, str) and is_allowed_type(value)):
            reject_config(f"names the type {value!r}, which is not a registered and allowed component")
    return config


def _iterate_entries(value: object, key: object = None) -> Iterator[tuple[object, object]]:
    """Yield (key, value) for `value` and everything nested in it. A sequence's items have the key None."""
    yield key, value
    if isinstance(value, dict):
        for item_key, item in value.items():
            yield from _iterate_entries(item, item_key)
    elif isinstance(value, list | tuple):
        for item in value:
            yield from _iterate_entries(item)


def _is_resolvable_name(name: str) -> bool:
    return "." in name or "/" in name or _find_model_component(name) is not None


def _is_allowed_model_type(type_name: str) -> bool:
    import mmcv.ops  # Without compiled operators, it is importable only after `agri_mm.registry`.

    if type_name in mmcv.ops.__all__:  # MMDetection looks up nms, RoIAlign and others without a registry.
        return True
    component = _find_model_component(type_name)
    return component is not None and is_allowed_component(component, MODEL_PREFIXES)


def _is_allowed_training_type(type_name: str) -> bool:
    if _is_allowed_model_type(type_name):
        return True
    components = _find_training_components(type_name)
    return bool(components) and all(is_allowed_component(component, TRAINING_PREFIXES) for component in components)


def _find_model_component(type_name: str) -> type | None:
    scope, _, name = type_name.rpartition(".")
    # MMPretrain's "torchvision/..." wrappers evaluate an argument.
    if scope not in ("", *_SCOPES) or "/" in name:
        return None
    for candidate_scope in [scope] if scope else _SCOPES:
        for candidate_registry in _get_model_registries(candidate_scope):
            candidate_registry.import_from_location()
            if name in candidate_registry.module_dict:
                return candidate_registry.module_dict[name]
    return None


def _get_model_registries(scope: str) -> list[Registry]:
    if scope == registry.SCOPE:
        return [registry.MODELS, registry.TRANSFORMS, registry.METRICS, registry.REPORTERS]
    library = import_module(f"{scope}.registry")
    return [library.MODELS, library.TRANSFORMS, library.TASK_UTILS, root.MODELS, root.TRANSFORMS]


def _find_training_components(type_name: str) -> list[type]:
    """Return every component that `type_name` could resolve to, which depends on its position in the config."""
    scope, _, name = type_name.rpartition(".")
    if scope not in ("", "mmengine", *_SCOPES):
        return []
    registries = list(_TRAINING_REGISTRIES)
    for child_scope in _SCOPES:
        if scope in ("", child_scope):
            import_module(f"{child_scope}.registry")
            parents = [parent for parent in _TRAINING_REGISTRIES if child_scope in parent.children]
            registries += [parent.children[child_scope] for parent in parents]
    components = []
    for candidate_registry in registries:
        candidate_registry.import_from_location()
        if name in candidate_registry.module_dict:
            components.append(candidate_registry.module_dict[name])
    return components
