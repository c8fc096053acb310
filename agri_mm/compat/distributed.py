"""MMEngine's launchers on machines with no GPU."""

from typing import Any
from unittest.mock import patch

from mmengine import dist

from agri_mm.compat.device import get_device_type


def init_process_group(launcher: str, **options: Any) -> None:
    """Call `mmengine.dist.init_dist`. On a CPU, use gloo and skip its unconditional selection of a CUDA device."""
    if get_device_type() != "cpu":
        return dist.init_dist(launcher, **options)
    with patch("torch.cuda.set_device"), patch("torch.cuda.device_count", return_value=1):
        dist.init_dist(launcher, **options | {"backend": "gloo"})
