"""MMEngine's training step, for any model and dataset."""

from collections.abc import Iterator, Mapping
from typing import Any

from mmengine.runner import Runner
from torch import Tensor
from torch.utils.data import DataLoader

from agri_mm.engine.sampler import SeededBatch, SeededLoader


class StandardStep:
    """Loads batches with the config's data loader, and calls the model's `train_step`.

    Args:
        runner: The runner.
        dataloader: The training data loader.
        keep_workers: Whether the data workers outlive an epoch. They then miss any change to the dataset.
    """

    def __init__(self, runner: Runner, dataloader: DataLoader, keep_workers: bool) -> None:
        self.runner = runner
        self._loader = SeededLoader(dataloader, keep_workers)

    def load_batches(self, seeded_batches: list[SeededBatch]) -> Iterator[Any]:
        return self._loader.load_batches(seeded_batches)

    def train_batch(self, batch: Any) -> Mapping[str, Tensor]:
        """Update the weights, and return `loss` and its terms."""
        return self.runner.model.train_step(batch, optim_wrapper=self.runner.optim_wrapper)
