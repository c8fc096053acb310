"""Dividing inputs among the processes of a distributed run."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import chain


@dataclass(frozen=True)
class ProcessGroup:
    """This process's position among its peers. The default is a single process.

    Attributes:
        rank: The index of this process.
        world_size: The number of processes.
        all_gather: Maps this process's list to the lists of all processes, in the order of their ranks.
    """

    rank: int = 0
    world_size: int = 1
    all_gather: Callable[[list], list[list]] | None = None

    def get_shard[Item](self, items: Sequence[Item], batch_size: int) -> Sequence[Item]:
        """Return this process's slice. Slices hold whole batches where possible, which keeps results bit-identical."""
        length = math.ceil(len(items) / self.world_size)
        if length > batch_size:
            length += -length % batch_size
        return items[self.rank * length : (self.rank + 1) * length]

    def gather_items[Item](self, items: Iterable[Item]) -> Iterable[Item]:
        """Return the items of every process, in the order of the shards."""
        return items if self.all_gather is None else chain.from_iterable(self.all_gather(list(items)))
