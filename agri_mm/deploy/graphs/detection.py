"""Adapters from PyTorch detectors to the `Backend` and `Network` interfaces of `agri_mm.inference`."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, nullcontext
from functools import partial
from threading import Lock
from typing import Any

import numpy as np
import torch
from mmdet.structures import DetDataSample
from mmdet.structures.bbox import bbox_cxcywh_to_xyxy
from mmengine.dataset import Compose, pseudo_collate
from torch import Tensor, nn
from torch.nn import functional as F

from agri_mm.deploy.graphs.preprocessing import preprocess_detector_images
from agri_mm.evaluation.metrics.detection import parse_pred_instances
from agri_mm.inference.backends import Arrays, Backend, NonFiniteOutputError, validate_outputs
from agri_mm.inference.fusion import fuse_member_predictions
from agri_mm.inference.query_network import Network
from agri_mm.structures.instances import Instances

_PADDING_LOGIT = -100.0  # Its sigmoid is effectively zero.


def build_torch_backend(module: nn.Module, half_precision: bool = False) -> Backend:
    """Wrap a module as a `Backend` that runs on the module's device.

    Args:
        module: Takes tensors as keyword arguments and returns a dict of tensors. It needs at least one buffer.
        half_precision: Autocast to float16 on a CUDA GPU.

    Returns:
        A function from named input arrays to named output arrays. It raises a `NonFiniteOutputError` for NaN.
    """
    device = next(module.buffers()).device
    lock = Lock()  # torch divides each operator among all cores.

    @torch.inference_mode()
    def run_module(inputs: Arrays) -> Arrays:
        tensors = {name: torch.from_numpy(array).to(device) for name, array in inputs.items()}
        with lock, torch.autocast("cuda") if half_precision and device.type == "cuda" else nullcontext():
            outputs = module(**tensors)
        return validate_outputs({name: tensor.cpu().numpy() for name, tensor in outputs.items()})

    return run_module


class QueryGraph(nn.Module):
    """RT-DETR models with their preprocessing, as the backend of `inference.query_network.QueryNetwork`.

    Args:
        members: The detectors of an ensemble, or a single one. All use the first one's data preprocessor.
        input_size: Width and height of `images`.
    """

    def __init__(self, members: Sequence[nn.Module], input_size: Sequence[int]) -> None:
        super().__init__()
        self.members = nn.ModuleList(members)
        self.input_size = input_size

    def forward(self, images: Tensor) -> dict[str, Tensor]:
        """RGB uint8 (batch, height, width, 3) -> `scores` (batch, queries, classes) and xyxy `boxes` in 0..1.

        The head's `branch_output_names` follow, with `stems` in 0..1 and each member's `mask_prototypes` in turn.
        """
        pixels = preprocess_detector_images(images, self.members[0].data_preprocessor, is_bgr=False)
        member_outputs = [member(pixels, mode="tensor") for member in self.members]
        member_logits, member_boxes, *member_branch_outputs = zip(*member_outputs, strict=True)
        logits = _concatenate_queries(member_logits, _PADDING_LOGIT).float()
        boxes = _concatenate_queries(member_boxes, 0.0).float()
        # The members' boxes are relative to the padded input.
        width, height = self.input_size
        padding_scale = pixels.new_tensor([int(pixels.shape[3]) / width, int(pixels.shape[2]) / height] * 2)
        outputs = {"scores": logits.sigmoid(), "boxes": bbox_cxcywh_to_xyxy(boxes) * padding_scale}
        head: Any = self.members[0].bbox_head
        for name, values in zip(getattr(head, "branch_output_names", ()), member_branch_outputs, strict=True):
            joined = torch.cat(values, 1) if name == "mask_prototypes" else _concatenate_queries(values, 0.0)
            outputs[name] = joined * padding_scale[:2] if name == "stems" else joined.float()
        return outputs


def _concatenate_queries(member_values: Sequence[Tensor], padding_value: float) -> Tensor:
    """Join (batch, queries, n) tensors, each padded to the largest query count.

    Folds have different counts because each derives `num_queries` from its own training images.
    """
    query_counts = [int(values.shape[1]) for values in member_values]
    padded_values = []
    for values, query_count in zip(member_values, query_counts, strict=True):
        padding = max(query_counts) - query_count
        padded_values.append(F.pad(values, (0, 0, 0, padding), value=padding_value) if padding else values)
    return torch.cat(padded_values, 1)


def pack_images(pipeline: Compose, images: Sequence[np.ndarray]) -> dict:
    """Build a batch for `test_step`.

    Args:
        pipeline: A test pipeline that starts from a decoded BGR array.
        images: RGB uint8 arrays (height, width, 3).

    Returns:
        The collated `inputs` and `data_samples`.
    """
    samples = []
    for image in images:
        bgr_image = np.ascontiguousarray(image[..., ::-1])
        samples.append(pipeline(dict(img=bgr_image, img_id=0, img_path="", instances=[])))
    return pseudo_collate(samples)


def build_pipeline_network(members: Sequence[Any], pipeline: Compose) -> Network:
    """Wrap MMDetection detectors of any type, with their own pipeline and post-processing.

    Args:
        members: The detectors of an ensemble, or a single one.
        pipeline: As for `pack_images`.

    Returns:
        A `Network` that fuses the members' predictions.
    """
    heads = [(name, module) for member in members for name, module in member.named_modules() if name.endswith("head")]
    lock = Lock()

    @torch.no_grad()
    def predict_batch(images: Sequence[np.ndarray]) -> list[Instances]:
        batch = pack_images(pipeline, images)
        with lock, _validate_head_outputs(heads):
            predictions_by_member = [list(map(_to_instances, member.test_step(batch))) for member in members]
        predictions_by_image = zip(*predictions_by_member, strict=True)
        return list(map(fuse_member_predictions, predictions_by_image))

    return predict_batch


@contextmanager
def _validate_head_outputs(heads: Sequence[tuple[str, nn.Module]]) -> Iterator[None]:
    """Raise a `NonFiniteOutputError` where a head returns NaN, which its score threshold would silently discard."""

    def validate_output(name: str, module: nn.Module, inputs: object, output: object) -> None:
        if isinstance(output, list | tuple):
            for item in output:
                validate_output(name, module, inputs, item)
        elif isinstance(output, Tensor) and output.isnan().any():
            raise NonFiniteOutputError("the model", name)

    with ExitStack() as stack:
        for name, head in heads:
            stack.enter_context(head.register_forward_hook(partial(validate_output, name)))
        yield


def _to_instances(sample: DetDataSample) -> Instances:
    fields = dict(sample.pred_instances.items())
    validate_outputs({name: fields[name].cpu().numpy() for name in ("bboxes", "scores")})
    return parse_pred_instances(fields)
