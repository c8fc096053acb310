"""Compares the allow-lists with the source of the installed libraries."""

import ast
import inspect
import re
import sys
import warnings
from functools import cache
from pathlib import Path

import pytest
from mmdet import registry as mmdet_registry
from mmengine import registry as root
from mmengine.registry import Registry
from mmpretrain import registry as mmpretrain_registry

from agri_mm.config.validation import validate_run_config, validate_stored_config
from agri_mm.errors import UserError

LIBRARIES = ("mmcv.", "mmdet.", "mmengine.", "mmpretrain.")
RISKY_CALL = re.compile(
    r"(?<![.\w])(eval|exec|load)\(|\b(mmengine|fileio|pickle|torch|np)\.load\(|fromfile\(|from_pretrained"
)
MMPRETRAIN_MODEL_PACKAGES = re.compile(r"mmpretrain\.(models\.(backbones|necks|losses|utils)|datasets\.transforms)\.")
# These load `ann_file`, `proposal_file` or a file under `outfile_prefix`, which validate_run_config checks.
REVIEWED_TRAINING_CLASSES = {"BaseDataset", "BaseDetDataset", "CocoMetric", "FasterCocoMetric"}


@cache
def read_definitions(module_name):
    """Return the source of each class and function in a module. `inspect` would parse the module for each one."""
    source = inspect.getsource(sys.modules[module_name])
    with warnings.catch_warnings(action="ignore", category=SyntaxWarning):
        nodes = ast.walk(ast.parse(source))
    lines = source.split("\n")
    definitions = [node for node in nodes if isinstance(node, ast.ClassDef | ast.FunctionDef)]
    return {node.name: "\n".join(lines[node.lineno - 1 : node.end_lineno]) for node in reversed(definitions)}


def find_risky_classes(component):
    bases = [base for base in getattr(component, "__mro__", [component]) if base.__module__.startswith(LIBRARIES)]
    return {base.__name__ for base in bases if RISKY_CALL.search(read_definitions(base.__module__)[base.__name__])}


def list_components(library, registry_names):
    """Return (qualified type name, component) for each library component in the named registries."""
    scope = "mmdet" if library is root else library.__name__.partition(".")[0]
    components = []
    for name, registry in vars(library).items():
        if isinstance(registry, Registry) and name in registry_names:
            registry.import_from_location()
            for type_name, component in registry.module_dict.items():
                if component.__module__.startswith(LIBRARIES):
                    components.append((f"{scope}.{type_name}", component))
    return components


def is_accepted(validate, type_name):
    try:
        validate(dict(type=type_name), Path("last.pth"))
    except UserError:
        return False
    return True


@pytest.fixture(scope="module")
def model_components():
    components = list_components(mmdet_registry, {"MODELS", "TRANSFORMS", "TASK_UTILS"})
    components += list_components(mmpretrain_registry, {"MODELS", "TRANSFORMS"})
    return dict(list_components(root, {"MODELS", "TRANSFORMS"}) + components)


def test_no_accepted_model_type_has_a_risky_call(model_components):
    accepted = {name: value for name, value in model_components.items() if is_accepted(validate_stored_config, name)}
    assert len(accepted) > 500
    assert [name for name, component in accepted.items() if find_risky_classes(component)] == []


def test_every_model_type_without_a_risky_call_is_accepted(model_components):
    mismatches = []
    for name, component in model_components.items():
        module_name = component.__module__
        is_unused = module_name.startswith("mmpretrain.") and not MMPRETRAIN_MODEL_PACKAGES.match(module_name)
        is_expected = not (is_unused or "/" in name or find_risky_classes(component))
        if is_accepted(validate_stored_config, name) != is_expected:
            mismatches.append(f"{name} in {module_name}")
    assert mismatches == []


@pytest.mark.parametrize("library", [root, mmdet_registry, mmpretrain_registry], ids=lambda library: library.__name__)
def test_no_accepted_training_type_has_an_unreviewed_risky_call(library):
    registry_names = set(vars(library)) - {"MODELS", "TRANSFORMS", "TASK_UTILS", "RUNNERS", "VISUALIZERS"}
    components = list_components(library, registry_names)
    accepted = [(name, component) for name, component in components if is_accepted(validate_run_config, name)]
    assert len(accepted) > 10
    assert [name for name, component in accepted if find_risky_classes(component) - REVIEWED_TRAINING_CLASSES] == []
