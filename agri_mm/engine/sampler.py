"""Training batches that depend only on the seed, so that a resumed run equals an uninterrupted one."""

import random
import signal
from collections.abc import Iterator
from typing import Any

import numpy as np
import torch
from torch.utils.data import DataLoader, Dataset

type SeededBatch = list[tuple[int, int]]  # The index and the seed of each sample.


def derive_seed(*keys: int) -> int:
    return int(np.random.SeedSequence(keys).generate_state(1)[0])


def seed_torch(seed: int) -> None:
    """Seed all devices. Without an accelerator, `torch.manual_seed` would queue a formatted traceback on each call."""
    if torch.accelerator.is_available():
        torch.manual_seed(seed)
    else:
        torch.default_generator.manual_seed(seed)


class _SeededDataset(Dataset):
    """Indexed by (index, seed), so that a sample's augmentation does not depend on the process that loads it."""

    def __init__(self, dataset: Dataset) -> None:
        self.dataset = dataset

    def __getitem__(self, key: tuple[int, int]) -> Any:
        index, seed = key
        random.seed(seed)
        np.random.seed(seed)
        torch.default_generator.manual_seed(seed)
        return self.dataset[index]


def _ignore_sigint(worker_id: int) -> None:
    """The training process handles Ctrl-C, and needs its workers until the current step ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def seed_epoch_batches(dataloader: DataLoader, seed: int) -> list[SeededBatch]:
    """Return the batches of the current epoch, without loading them."""
    generator = np.random.default_rng(seed)
    seeded_batches = []
    for indices in dataloader.batch_sampler or ():
        seeded_batches.append([(index, int(generator.integers(2**32))) for index in indices])
    return seeded_batches


class SeededLoader:
    """Loads seeded batches with the settings of `dataloader`. With `keep_workers`, its workers start only once."""

    def __init__(self, dataloader: DataLoader, keep_workers: bool) -> None:
        self._seeded_batches: list[SeededBatch] = []
        self._dataloader = DataLoader(
            _SeededDataset(dataloader.dataset),
            batch_sampler=self._seeded_batches,
            collate_fn=dataloader.collate_fn,
            num_workers=dataloader.num_workers,
            pin_memory=dataloader.pin_memory,
            multiprocessing_context=dataloader.multiprocessing_context,
            worker_init_fn=_ignore_sigint,
            persistent_workers=keep_workers and dataloader.num_workers > 0,
        )

    def load_batches(self, seeded_batches: list[SeededBatch]) -> Iterator[Any]:
        self._seeded_batches[:] = seeded_batches
        return iter(self._dataloader)
