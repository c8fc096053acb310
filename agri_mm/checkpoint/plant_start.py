"""The plant-pretrained weights of nano, and the format of their file. docs/plant-start.md is their model card."""

import json
import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from safetensors import SafetensorError, safe_open
from safetensors.torch import save_file
from torch import Tensor

from agri_mm.config.traversal import to_builtin_types
from agri_mm.errors import UserError

SHIPPED_PATH = Path(__file__).with_name("plant_start.safetensors")

_METADATA_KEY = "agri_mm"


@dataclass(frozen=True)
class PlantStart:
    """A dense detector with the single class "any plant".

    Attributes:
        weights: Its state dict.
        architecture: The result of `describe_architecture` for its config.
        image_digests: Those of the images that it was trained on.
    """

    weights: dict[str, Tensor]
    architecture: dict[str, Any]
    image_digests: frozenset[str]

    @classmethod
    def read(cls, path: Path) -> Self:
        """Raise a `UserError` unless `write` wrote the file."""
        try:
            with safe_open(path, "pt") as file:
                metadata = json.loads((file.metadata() or {})[_METADATA_KEY])
                weights = {key: file.get_tensor(key) for key in file.keys()}  # noqa: SIM118
        except (OSError, KeyError, SafetensorError) as error:
            raise UserError(
                f"plant_start is {path}, which is not a readable file from projects/plant_start/pretrain.py ({error}). "
                "To fine-tune a checkpoint, pass it as --from."
            ) from error
        return cls(weights, metadata["architecture"], frozenset(metadata["image_digests"]))

    def write(self, path: Path) -> None:
        metadata = dict(architecture=self.architecture, image_digests=sorted(self.image_digests))
        weights = {key: value.cpu().contiguous() for key, value in self.weights.items()}
        save_file(weights, path, {_METADATA_KEY: json.dumps(metadata)})

    def count_known_images(self, image_digests: Iterable[str]) -> int:
        return len(self.image_digests.intersection(image_digests))

    def expand_classes(self, class_count: int) -> dict[str, Tensor]:
        """Return the weights for `class_count` classes, among which the score of a plant is divided equally."""
        return self.weights | {
            "bbox_head.score.weight": self.weights["bbox_head.score.weight"].repeat(class_count, 1),
            "bbox_head.score.bias": self.weights["bbox_head.score.bias"].repeat(class_count) - math.log(class_count),
        }


def describe_architecture(model_cfg: Mapping[str, Any]) -> dict[str, Any]:
    """Return the settings of a detector that give its weights their meaning, as JSON would restore them."""
    head = model_cfg.get("bbox_head")
    settings = {key: model_cfg.get(key) for key in ("type", "data_preprocessor", "backbone", "neck", "init_cfg")}
    if isinstance(head, Mapping):
        settings["bbox_head"] = {key: head.get(key) for key in ("type", "in_channels", "init_cfg")}
    return json.loads(json.dumps(to_builtin_types(settings), default=repr))
