"""Converting the weights of transformers' RT-DETR, such as PekingU/rtdetr_r18vd, without importing transformers."""

import json
import re
from collections.abc import Mapping
from pathlib import Path

import torch
from huggingface_hub import snapshot_download
from safetensors.torch import load_file
from torch import Tensor

from agri_mm.errors import UserError

_DECODER = "bbox_head.decoder"
# Substitutions that are applied in order to the state dict keys that transformers saves.
_KEY_SUBSTITUTIONS = [
    (r"^model\.", ""),
    # transformers 5 writes these three names with `save_original_format=False`.
    (r"\.o_proj\.", ".out_proj."),
    (r"\.mlp\.fc", ".fc"),
    (r"^encoder\.aifi\.", "encoder.encoder."),
    (r"^backbone\.model\.embedder\.embedder\.(\d)\.convolution", lambda m: f"backbone.stem.{3 * int(m[1])}"),
    (r"^backbone\.model\.embedder\.embedder\.(\d)\.normalization", lambda m: f"backbone.stem.{3 * int(m[1]) + 1}"),
    (r"^backbone\.model\.encoder\.stages\.(\d)\.layers", lambda m: f"backbone.layer{int(m[1]) + 1}"),
    (r"\.layer\.(\d)\.convolution", lambda m: f".conv{int(m[1]) + 1}"),
    (r"\.layer\.(\d)\.normalization", lambda m: f".bn{int(m[1]) + 1}"),
    (r"\.shortcut(\.1)?\.convolution", ".downsample.1"),
    (r"\.shortcut(\.1)?\.normalization", ".downsample.2"),
    (r"(_input_proj\.\d)\.([01])", lambda m: m[1] + (".conv", ".bn")[int(m[2])]),
    (r"^encoder_input_proj", "neck.project"),
    (r"^encoder\.encoder\.0\.layers\.0\.final_layer_norm", "neck.aifi.layer.norms.1"),
    (r"^encoder\.encoder\.0\.layers\.0", "neck.aifi.layer"),
    (r"^encoder\.lateral_convs", "neck.lateral"),
    (r"^encoder\.downsample_convs", "neck.down"),
    (r"^encoder\.fpn_blocks", "neck.top_down"),
    (r"^encoder\.pan_blocks", "neck.bottom_up"),
    (r"\.bottlenecks\.(\d)\.conv([12])", lambda m: f".units.{m[1]}." + ("dense", "point")[int(m[2]) - 1]),
    (r"^(neck\.\w+\.\d)\.conv([123])", lambda m: f"{m[1]}." + ("reduce", "skip", "expand")[int(m[2]) - 1]),
    (r"\.norm\.", ".bn."),
    (r"^decoder_input_proj", f"{_DECODER}.project"),
    (r"^enc_output", f"{_DECODER}.propose"),
    (r"^enc_score_head", f"{_DECODER}.score.0"),
    (r"^enc_bbox_head", f"{_DECODER}.box.0"),
    (r"^(decoder\.)?class_embed\.(\d)", lambda m: f"{_DECODER}.score.{int(m[2]) + 1}"),
    (r"^(decoder\.)?bbox_embed\.(\d)", lambda m: f"{_DECODER}.box.{int(m[2]) + 1}"),
    (r"^decoder\.query_pos_head", f"{_DECODER}.position"),
    (r"^decoder\.layers", f"{_DECODER}.layers"),
    (r"^denoising_class_embed", "bbox_head.denoiser.label_embedding"),
    (r"\.self_attn_layer_norm", ".norms.0"),
    (r"\.encoder_attn_layer_norm", ".norms.1"),
    (r"\.final_layer_norm", ".norms.2"),
    (r"\.encoder_attn\.", ".cross_attn."),
    (r"\.self_attn\.", ".self_attn.attn."),
    (r"\.fc1", ".ffn.layers.0.0"),
    (r"\.fc2", ".ffn.layers.1"),
]


def convert_weights(hub_weights: Mapping[str, Tensor]) -> dict[str, Tensor]:
    """Convert a state dict of transformers' RT-DETR to one of `RTDETR`."""
    weights = {}
    for key, value in hub_weights.items():
        for pattern, replacement in _KEY_SUBSTITUTIONS:
            key = re.sub(pattern, replacement, key)  # type: ignore[call-overload]
        weights[key] = value
    query_keys = [key for key in weights if ".q_proj." in key]
    for key in query_keys:
        projections = [weights.pop(key.replace("q_proj", name)) for name in ("q_proj", "k_proj", "v_proj")]
        weights[key.replace("q_proj.", "in_proj_")] = torch.cat(projections)
    # The last row of transformers' embedding is the padding, which is zero in RT-DETR.
    embedding_key = "bbox_head.denoiser.label_embedding.weight"
    if embedding_key in weights:
        weights[embedding_key] = weights[embedding_key][:-1]
    return weights


def is_hub_model(name: str) -> bool:
    """Return whether `name` is a directory that transformers saved, or has the form of a hub repository id."""
    path = Path(name)
    if path.exists():
        return (path / "config.json").is_file()
    is_repository_id = re.fullmatch(r"[\w-]+/[\w.-]+", name) is not None
    return is_repository_id and not path.parent.exists() and path.suffix not in (".pth", ".pt")


def read_hub_model(name: str) -> tuple[dict[str, Tensor], list[str]]:
    """Read an RT-DETR that transformers saved.

    Args:
        name: A directory, or a repository id on the Hugging Face hub.

    Returns:
        The converted weights and the class names.

    Raises:
        UserError: The download failed, or the model is not an RT-DETR in safetensors format.
    """
    directory = Path(name)
    if not directory.is_dir():
        try:
            directory = Path(snapshot_download(name, allow_patterns=["config.json", "model.safetensors"]))
        except Exception as error:  # The hub client's errors have no common base class.
            raise UserError(
                f"{name} is not a local file, and could not be downloaded from the Hugging Face hub. "
                "Check the name, or download it elsewhere and give its directory."
            ) from error
    config = json.loads((directory / "config.json").read_bytes())
    weights_path = directory / "model.safetensors"
    if config.get("model_type") != "rt_detr" or not weights_path.is_file():
        raise UserError(f"{name} is not an RT-DETR with a model.safetensors. Give one such as PekingU/rtdetr_r18vd.")
    # transformers omits `id2label` when it has its default value, which is two classes.
    name_by_id = config.get("id2label", {"0": "LABEL_0", "1": "LABEL_1"})
    class_names = [name_by_id[class_id] for class_id in sorted(name_by_id, key=int)]
    return convert_weights(load_file(weights_path)), class_names
