"""Our registries. Importing this module prepares the MM stack, so import it before mmdet or mmpretrain."""

from pathlib import Path
from typing import Any

from mmengine import registry as root
from mmengine.registry import Registry

from agri_mm import compat
from agri_mm.utils.memory import pause_garbage_collection

with pause_garbage_collection():
    compat.prepare_stack()

SCOPE = "agri_mm"


class _Registry(Registry):
    def build(self, cfg: dict, *args: Any, **kwargs: Any) -> Any:
        """MMEngine looks a bare name up in the current scope, which is another's when its model uses our parts."""
        return super().build(self.qualify_type(cfg), *args, **kwargs)

    def qualify_type(self, cfg: dict) -> dict:
        """Return `cfg`, with our scope in front of its type if that is one of ours."""
        self.import_from_location()
        is_registered_here = (
            isinstance(cfg, dict) and cfg.get("type") in self.module_dict and cfg.get("_scope_", SCOPE) == SCOPE
        )
        return {**cfg, "type": f"{SCOPE}.{cfg['type']}"} if is_registered_here else cfg


def _list_modules(package: str) -> list[str]:
    """Return every module of `package`. A registry imports them when it is first asked for a type."""
    package_root = Path(__file__).parent
    files = sorted((package_root / package).rglob("[!_]*.py"))
    return [".".join((SCOPE, *file.relative_to(package_root).with_suffix("").parts)) for file in files]


def _create_child_registry(parent: Registry, package: str) -> _Registry:
    return _Registry(parent.name, parent=parent, scope=SCOPE, locations=_list_modules(package))


MODELS = _create_child_registry(root.MODELS, "models")
DATASETS = _create_child_registry(root.DATASETS, "datasets")
TRANSFORMS = _create_child_registry(root.TRANSFORMS, "datasets")
METRICS = _create_child_registry(root.METRICS, "evaluation/metrics")
OPTIMIZERS = _create_child_registry(root.OPTIMIZERS, "engine")
OPTIM_WRAPPERS = _create_child_registry(root.OPTIM_WRAPPERS, "engine")
HOOKS = _create_child_registry(root.HOOKS, "engine")
LOOPS = _create_child_registry(root.LOOPS, "engine")
# Report sections and further outputs of `predict` that a config names.
REPORTERS = Registry("reporter", scope=SCOPE, locations=["agri_mm.tasks.regression.reporters"])

# MMEngine warns whenever the default scope lacks a registry that it builds from, so the rest get empty ones.
for _parent in vars(root).values():
    if isinstance(_parent, Registry) and SCOPE not in _parent.children:
        Registry(_parent.name, parent=_parent, scope=SCOPE, locations=[SCOPE])
