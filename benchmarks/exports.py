"""Time exports beside eager PyTorch, one image at a time: python benchmarks/exports.py {detector,regressor} DIR

The weights are random, which does not change the speed. Exports are kept in DIR, so a second run only times them.
"""

import argparse
import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
import torch
import transformers
from mmengine.registry import init_default_scope
from PIL import Image
from timing import measure_median_milliseconds
from torch import Tensor, nn

from agri_mm.apis.export import export
from agri_mm.apis.predict import load_model
from agri_mm.apis.train import train
from agri_mm.config.loading import load_config
from agri_mm.config.validation import remove_pretrained_sources
from agri_mm.datasets.generated_field import draw_field
from agri_mm.deploy.formats import WRITERS, Int8Calibration
from agri_mm.deploy.graphs.detection import QueryGraph, build_torch_backend
from agri_mm.deploy.graphs.regression import RegressorGraph
from agri_mm.deploy.tracing import trace_to_onnx
from agri_mm.inference.backends import SUFFIXES, Arrays, ExportedModel
from agri_mm.models.layers.conv import fuse
from agri_mm.models.layers.ssm import SelectiveSSM
from agri_mm.ops import selective_scan
from agri_mm.registry import MODELS

TimedCalls = dict[str, Callable[[], object]]


class PeerGraph(nn.Module):
    """transformers' RT-DETR-R18, with the input and outputs of our graph."""

    def __init__(self) -> None:
        super().__init__()
        widths = [64, 128, 256, 512]
        backbone_config = transformers.RTDetrResNetConfig(
            depths=[2] * 4, hidden_sizes=widths, layer_type="basic", out_indices=[2, 3, 4]
        )
        sizes = dict(encoder_in_channels=widths[1:], hidden_expansion=0.5, decoder_layers=3, num_labels=9)
        config = transformers.RTDetrConfig(backbone_config=backbone_config, freeze_backbone_batch_norms=False, **sizes)
        self.model = transformers.RTDetrForObjectDetection(config)

    def forward(self, images: Tensor) -> dict[str, Tensor]:
        outputs = self.model((images.permute(0, 3, 1, 2) / 255).contiguous())
        return {"scores": outputs.logits.sigmoid(), "boxes": outputs.pred_boxes}


class ScanGraph(nn.Module):
    """Only the scans of a model. `tokens` has the longest scan's length and the widest one's width."""

    def __init__(self, layers: list[tuple[int, SelectiveSSM]]) -> None:
        super().__init__()
        self.lengths = [length for length, _ in layers]
        self.layers = nn.ModuleList(layer for _, layer in layers)

    def forward(self, tokens: Tensor) -> dict[str, Tensor]:
        outputs = {}
        for index, (length, layer) in enumerate(zip(self.lengths, self.layers, strict=True)):
            dim, state = layer.A_log.shape
            scan_inputs = tokens[:, index : index + length]  # Distinct inputs keep the runtime from merging scans.
            u = scan_inputs[..., :dim]
            delta = scan_inputs[..., -dim:]
            B = scan_inputs[..., :state]
            C = scan_inputs[..., -state:]
            outputs[f"y{index}"] = selective_scan(u, delta, -layer.A_log.exp(), B, C, layer.D)
        return outputs


def build_model(config: str) -> nn.Module:
    init_default_scope("agri_mm")
    return MODELS.build(remove_pretrained_sources(load_config(config).model))


@torch.no_grad()
def fit_batch_norms(graph: nn.Module, inputs: Arrays) -> nn.Module:
    """Fit the batch norms to `inputs`, or the activations underflow to denormal numbers, which are slow."""
    graph.eval()
    for module in graph.modules():
        if isinstance(module, nn.BatchNorm2d):
            module.train().momentum = 1
    graph(*map(torch.from_numpy, inputs.values()))
    return graph.eval()


def build_export_calls(
    name: str, graph: nn.Module, inputs: Arrays, directory: Path, int8_calibration: Int8Calibration | None = None
) -> TimedCalls:
    calls = {}
    traced_path = directory / f"{name}.traced.onnx"
    if not traced_path.exists():
        trace_to_onnx(graph, inputs, traced_path)
    calibrations = {"fp32": None, "int8": int8_calibration} if int8_calibration else {"fp32": None}
    for precision, calibration in calibrations.items():
        for export_format, suffix in SUFFIXES.items():
            path = directory / f"{name} {precision}{suffix}"
            if not path.exists():
                WRITERS[export_format](traced_path, path, '{"format_version": 1}', calibration)
            calls[f"{name}, {export_format} {precision}"] = partial(ExportedModel(path).run, inputs)
    return calls


def build_detector_calls(directory: Path) -> TimedCalls:
    inputs = {"images": draw_field(np.random.default_rng(0), 640, 640)[0][None]}
    our_graph = QueryGraph([build_model("rt_bmtr/cropandweed")], (640, 640))
    layers = []  # The sequence length and the layer of each scan call.
    scans = [module for module in our_graph.modules() if isinstance(module, SelectiveSSM)]
    hooks = [scan.register_forward_pre_hook(lambda layer, x: layers.append((x[0].shape[1], layer))) for scan in scans]
    our_graph = fuse(fit_batch_norms(our_graph, inputs))
    for hook in hooks:
        hook.remove()
    calls = {}
    for name, graph in (("RT-BMTR", our_graph), ("RT-DETR-R18", fit_batch_norms(PeerGraph(), inputs))):
        calls[f"{name}, eager"] = partial(build_torch_backend(graph), inputs)
        calls |= build_export_calls(name, graph, inputs, directory, Int8Calibration([inputs]))
    tokens = {"tokens": np.random.default_rng(0).random((1, 1600 + len(layers), 129), np.float32) / 100}
    return calls | build_export_calls("RT-BMTR's scans", ScanGraph(layers), tokens, directory)


def build_regressor_calls(directory: Path) -> TimedCalls:
    """The network alone; then a 2000 x 1500 JPEG to grams, through a depth model of Depth Anything V2 Small's size."""
    rng = np.random.default_rng(0)
    inputs = {"images": draw_field(rng, 224, 224)[0][None], "depth": rng.random((1, 224, 224), np.float32)}
    graph = fit_batch_norms(RegressorGraph([build_model("cidr_mobilenet/chili")]), inputs)
    calls = {"CIDR, eager": partial(build_torch_backend(graph), inputs)}
    calls |= build_export_calls("CIDR", graph, inputs, directory)

    work_directory = directory / "cidr"
    image_path = directory / "0.jpg"
    if not (work_directory / "model.pth").exists():
        depth_model = transformers.DepthAnythingForDepthEstimation(transformers.DepthAnythingConfig())
        depth_model.save_pretrained(directory / "depth")
        resize_options = dict(size=dict(height=518, width=518), keep_aspect_ratio=True, ensure_multiple_of=14)
        transformers.DPTImageProcessor(**resize_options).save_pretrained(directory / "depth")
        for index in range(2):
            Image.fromarray(draw_field(rng, 2000, 1500)[0]).save(directory / f"{index}.jpg")
        (directory / "labels.csv").write_text("image,mass\n0.jpg,10\n1.jpg,20\n")
        options = {"depth_model": str(directory / "depth"), "train_cfg.max_epochs": 0}
        split = {"0.jpg": "train", "1.jpg": "train"}
        train(
            "cidr_mobilenet/chili", directory / "labels.csv", work_dir=work_directory, cfg_options=options, split=split
        )
    for name in ("model.pth", "m.onnx", "m.xml"):
        if not (work_directory / name).exists():
            print(*export(work_directory, work_directory / name))
        calls[f"image to grams, {name}"] = partial(load_model(work_directory / name), image_path)
    return calls


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", choices=["detector", "regressor"])
    parser.add_argument("directory", type=Path)
    parser.add_argument("--rounds", type=int, default=5)
    args = parser.parse_args()
    args.directory.mkdir(parents=True, exist_ok=True)
    os.environ["AGRI_MM_CACHE_GB"] = "0"  # Disable the cache, so that every call decodes its image.
    torch.manual_seed(0)
    calls = {"detector": build_detector_calls, "regressor": build_regressor_calls}[args.model](args.directory)
    for name, milliseconds in measure_median_milliseconds(calls, args.rounds).items():
        print(f"{name:<36}{milliseconds:8.1f} ms")


if __name__ == "__main__":
    main()
