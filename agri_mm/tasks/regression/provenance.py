"""The facts of a regression run that a methods section needs."""

from pathlib import Path

import torch

from agri_mm import __version__
from agri_mm.checkpoint.schema import Checkpoint
from agri_mm.structures.dataset import DatasetIndex
from agri_mm.visualization.page import HtmlTable, Section


def build_method_section(checkpoint: Checkpoint | None, dataset: DatasetIndex, model_path: Path) -> Section:
    """Tabulate the model, the evaluated data and the versions. An export, which has no `checkpoint`, is named only."""
    rows: list[tuple[str, object]] = [("model", model_path.resolve().name)]
    if checkpoint:
        rows += _describe_model(checkpoint)
    rows += [
        ("evaluated data", f"{Path(dataset.source.path).name}: {len(dataset.records)} images"),
        ("targets", ", ".join(dataset.label_names)),
        ("versions", f"agri_mm {__version__}, torch {torch.__version__}"),
    ]
    return Section("Method", [HtmlTable(("item", "value"), rows)])


def _describe_model(checkpoint: Checkpoint) -> list[tuple[str, object]]:
    cfg = checkpoint.config
    rows: list[tuple[str, object]] = []
    for key in ("backbone", "depth_backbone"):
        if backbone := cfg.model.get(key):
            state = ", frozen" if backbone.get("train_blocks") == 0 else ""
            rows.append((key.replace("_", " "), f"{backbone.get('model_name', backbone.type)}{state}"))
    rows += [(key, cfg.model[key].type) for key in ("fusion", "head") if cfg.model.get(key)]
    if cfg.model.get("ridge") is not None:
        rows.append(("ridge regression", "averaged with the head" if cfg.model.get("head") else "in closed form"))
    width, height = cfg.photo.size
    source = cfg.get("source") or {}
    group = source.get("group") or "samples and near-duplicate images only"
    return [
        *rows,
        ("input", f"{cfg.photo.get('views', 1)} x {width} x {height} pixels"),
        ("covariates", ", ".join(cfg.regression.get("covariates") or ()) or "none"),
        ("training data", Path(source.get("path") or "").name),
        ("grouped by", group if isinstance(group, str) else ", ".join(group)),
        ("seed", checkpoint.content["meta"].get("seed")),
    ]
