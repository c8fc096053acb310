"""Initializing and synchronizing the processes of a distributed run."""

from collections.abc import Iterator
from contextlib import contextmanager

from mmengine import Config, dist

from agri_mm.compat import distributed
from agri_mm.utils.process_group import ProcessGroup


def init_distributed(cfg: Config) -> None:
    """Initialize torch.distributed if `cfg` has a launcher. Dataset preparation needs it before a Runner exists."""
    if cfg.get("launcher", "none") != "none" and not dist.is_distributed():
        distributed.init_process_group(cfg.launcher, **cfg.get("env_cfg", {}).get("dist_cfg", {}))


@contextmanager
def run_main_rank_first() -> Iterator[None]:
    """Run the block on the main rank before the other ranks, so that they can read its files and caches."""
    dist.barrier()
    if not dist.is_main_process():
        dist.barrier()
    yield
    if dist.is_main_process():
        dist.barrier()


def get_process_group() -> ProcessGroup:
    """Return the default process group, which is a single process unless torch.distributed is initialized."""
    if not dist.is_distributed():
        return ProcessGroup()
    return ProcessGroup(dist.get_rank(), dist.get_world_size(), dist.all_gather_object)
