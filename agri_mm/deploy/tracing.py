"""A PyTorch module as an ONNX graph of standard operators."""

import io
import warnings
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional as F
from torch.overrides import TorchFunctionMode

from agri_mm.errors import UserError
from agri_mm.field.runtimes import Arrays, import_extra

OPSET = 17
_MOST_BYTES = 2**31 - 2**26  # of weights in one ONNX file


def trace(module: nn.Module, example: Arrays, path: Path, any_size: tuple[str, ...] = ()) -> None:
    """The module takes `example`'s arrays in order and returns a dict. The batch, and `any_size` pictures, may vary."""
    onnx, runtime = import_extra("onnx", "export"), import_extra("onnxruntime", "export")
    if (size := sum(weight.nbytes for weight in module.parameters())) > _MOST_BYTES:
        raise UserError(f"The weights take {size / 1e9:.1f} GB, and an ONNX file holds 2 GB. Export a single fold.")
    inputs, raw = tuple(map(torch.from_numpy, example.values())), path.with_suffix(".raw.onnx")
    with torch.no_grad(), warnings.catch_warnings(action="ignore"):  # The comparison that follows is the judge.
        _set_up_exporter()
        outputs: Mapping[str, Tensor] = module.eval()(*inputs)
        axes = {name: {0: "batch"} for name in (*example, *outputs)}
        axes |= {name: {0: "batch", 1: "height", 2: "width"} for name in any_size}
        # dynamo=True is several times slower and misses OPSET: see "Choice of exporter" in docs/deploy.md.
        names: Any = dict(input_names=list(example), output_names=list(outputs), dynamic_axes=axes)
        try:
            with _Exportable():
                torch.onnx.export(module, inputs, raw, dynamo=False, opset_version=OPSET, **names)
        except torch.onnx.errors.OnnxExporterError as error:
            reason = str(error).split(". ")[0].splitlines()[0]  # Pages of the graph follow.
            raise UserError(f"A layer of this model has no ONNX form, so predict from its .pth. {reason}.") from error

    # Folding constants now makes the file load faster, and shows every weight to the quantisers.
    options = runtime.SessionOptions()
    options.graph_optimization_level = runtime.GraphOptimizationLevel.ORT_ENABLE_BASIC
    options.optimized_model_filepath, options.log_severity_level = str(path), 3
    runtime.InferenceSession(raw, options, ["CPUExecutionProvider"])
    model = onnx.load(path)
    model.ClearField("opset_import")
    model.opset_import.append(onnx.helper.make_opsetid("", OPSET))
    onnx.checker.check_model(model)
    onnx.save(model, path)


def _set_up_exporter() -> None:
    """Register `aten::mT` with the deprecated TorchScript exporter, and check that it exports a one-layer model."""
    try:
        torch.onnx.register_custom_op_symbolic("aten::mT", _transpose_last, OPSET)
        buffer: Any = io.BytesIO()
        torch.onnx.export(nn.ReLU(), (torch.zeros(1),), buffer, dynamo=False, opset_version=OPSET)
    except Exception as error:  # The exception type depends on how torch removes the exporter.
        reason = f"{type(error).__name__}: {error}".splitlines()[0]
        raise UserError(
            f"Export needs the TorchScript ONNX exporter, which is missing or broken in torch {torch.__version__} "
            f'({reason}). To install a torch version that has it, in the project run: pip install ".[export]"'
        ) from error


class _Exportable(TorchFunctionMode):
    """Replaces the calls that the exporter gets wrong or lacks."""

    def __torch_function__(self, function: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        if function is Tensor.unflatten and not kwargs:  # After it, the traced batch size is taken for a constant.
            tensor, axis, sizes = args
            return tensor.reshape(*tensor.shape[:axis], *sizes, *tensor.shape[axis % tensor.ndim + 1 :])
        if function is F.interpolate and kwargs["antialias"] and kwargs["size"]:  # timm resizes positions so.
            settings = {key: value for key, value in kwargs.items() if key != "size"}
            return _resize_by_matrices(partial(function, **settings), args[0], kwargs["size"])
        if function is F.adaptive_avg_pool2d and args[1] not in (1, (1, 1), [1, 1]):
            return _resize_by_matrices(function, *args)
        return function(*args, **(kwargs or {}))


def _resize_by_matrices(resize: Callable[..., Tensor], maps: Tensor, size: Any) -> Tensor:
    """`resize(maps, size)`, which must treat rows and columns in turn, as products with two constant matrices."""

    def weights(old: int, new: int) -> Tensor:
        resized = resize(torch.eye(old)[None, None], (new, old))
        return torch.tensor(resized[0, 0].tolist())  # Through a list, so that the trace loses sight of it.

    sides = zip(maps.shape[2:], (size, size) if isinstance(size, int) else size, strict=True)
    rows, columns = (weights(int(old), int(new or old)) for old, new in sides)
    return rows @ maps @ columns.T


def _transpose_last(graph: Any, tensor: Any) -> Any:
    last = tensor.type().dim() - 1
    return graph.op("Transpose", tensor, perm_i=[*range(last - 1), last, last - 1])
