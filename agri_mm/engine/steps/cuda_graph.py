"""Replaying a training step as CUDA graphs. A small model's step is otherwise bound by the time to launch kernels."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import torch
from mmengine.optim import OptimWrapper
from torch import Tensor

from agri_mm.datasets.device_images import DeviceImages
from agri_mm.datasets.plant_mosaic import PlantMosaicDataset
from agri_mm.engine.steps.mosaic import MosaicBatch, MosaicStep


class _Recording(NamedTuple):
    batch: MosaicBatch  # The tensors that the graphs read.
    forward_graph: torch.cuda.CUDAGraph
    update_graph: torch.cuda.CUDAGraph
    loss_names: list[str]
    loss_values: Tensor


class CudaGraphStep(MosaicStep):
    """Runs the first batch of each shape eagerly, records the second, and replays the rest.

    The forward pass is a graph of its own. The host reads the loss after it, and then runs the hooks and loads the
    next batch while the device computes the gradients and the update, so the device does not wait for the host.

    The optimizer must be a `MuonAdamW`. The arguments are those of `MosaicStep`.
    """

    def __init__(
        self, model: Any, optim_wrapper: OptimWrapper, dataset: PlantMosaicDataset, device_images: DeviceImages
    ) -> None:
        super().__init__(model, optim_wrapper, dataset, device_images)
        self._recordings: dict[tuple[torch.Size, ...], _Recording | None] = {}
        self._stream = torch.cuda.Stream(self.device)
        self._forward_finished = torch.cuda.Event()
        self._learning_rates = torch.zeros(len(optim_wrapper.optimizer.param_groups), device=self.device)

    def train_batch(self, batch: MosaicBatch) -> Mapping[str, Tensor]:
        """Start the update of the weights, and return `loss` and its terms."""
        shapes = tuple(tensor.shape for tensor in batch)
        if shapes not in self._recordings:
            # Capacities only grow, so the earlier graphs of this batch size are not needed again.
            self._recordings = {key: value for key, value in self._recordings.items() if key[0] != shapes[0]}
            self._recordings[shapes] = None
            return self._warm_up(batch)
        recording = self._recordings[shapes] = self._recordings[shapes] or self._record_step(batch)

        learning_rates = torch.tensor([group["lr"] for group in self.optim_wrapper.optimizer.param_groups])
        for destination, source in zip((self._learning_rates, *recording.batch), (learning_rates, *batch), strict=True):
            destination.copy_(source.pin_memory(), non_blocking=True)
        recording.forward_graph.replay()
        loss_values = recording.loss_values.to("cpu", non_blocking=True)
        self._forward_finished.record()
        recording.update_graph.replay()
        self._forward_finished.synchronize()
        return dict(zip(recording.loss_names, loss_values, strict=True))

    def _warm_up(self, batch: MosaicBatch) -> dict[str, Tensor]:
        """Train eagerly on the recording stream, which compiles kernels and creates the optimizer's state."""
        torch.cuda.synchronize()
        with torch.cuda.stream(self._stream):
            losses = {name: value.detach().cpu() for name, value in super().train_batch(batch).items()}
        torch.cuda.synchronize()
        return losses

    def _record_step(self, batch: MosaicBatch) -> _Recording:
        wrapper = self.optim_wrapper
        batch = MosaicBatch(*(tensor.to(self.device) for tensor in batch))
        forward_graph = torch.cuda.CUDAGraph()
        update_graph = torch.cuda.CUDAGraph()
        with torch.cuda.graph(forward_graph, stream=self._stream), wrapper.optim_context(self.model):
            losses = self.compute_losses(batch)
            loss_values = torch.stack(list(losses.values())).detach()
        with torch.cuda.graph(update_graph, forward_graph.pool(), self._stream):
            update_on_device(wrapper, losses["loss"], self._learning_rates)
        return _Recording(batch, forward_graph, update_graph, list(losses), loss_values)


def update_on_device(wrapper: OptimWrapper, loss: Tensor, learning_rates: Tensor) -> None:
    """As `wrapper.update_params`, with no value passing through the host, where a graph would keep it constant."""
    groups = wrapper.optimizer.param_groups
    loss.backward()
    if wrapper.clip_grad_kwargs:
        wrapper.clip_func([weight for group in groups for weight in group["params"]], **wrapper.clip_grad_kwargs)
    original_settings = [dict(lr=group["lr"], capturable=group["capturable"]) for group in groups]
    for group, learning_rate in zip(groups, learning_rates, strict=True):
        group.update(lr=learning_rate, capturable=loss.is_cuda)
    wrapper.optimizer.step()
    for group, settings in zip(groups, original_settings, strict=True):
        group.update(settings)
    wrapper.zero_grad()
