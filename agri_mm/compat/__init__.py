"""The only package that patches or works around other libraries."""

import io
import warnings
from contextlib import redirect_stdout
from importlib import import_module, metadata
from unittest.mock import patch


def prepare_stack() -> None:
    """Make mmdet and mmpretrain importable, silence their warnings, and install safe checkpoint loading."""
    from mmengine.config.utils import MODULE2PACKAGE

    from agri_mm.compat import mmcv_ops, safe_load, visualizer, worker_errors, yapf_cache

    # Warnings about features that this package does not use, or that only upstream maintainers can fix.
    warnings.filterwarnings("ignore", message="faster_coco_eval is not installed")
    warnings.filterwarnings("ignore", message=r"`torch\.jit\.\w+` is deprecated")
    warnings.filterwarnings("ignore", message="torch.meshgrid: in an upcoming release")
    warnings.filterwarnings("ignore", message="Multi-processing start method `fork` is different")
    warnings.filterwarnings("ignore", message=".*invalid escape sequence", module=r".*mm(cv|det|engine|pretrain)\b")
    for category in (DeprecationWarning, FutureWarning):
        warnings.filterwarnings("ignore", category=category, module=r"mm(cv|det|engine|pretrain)\b")

    mmcv_ops.install()
    safe_load.install()
    visualizer.install()
    worker_errors.install()
    yapf_cache.install()
    MODULE2PACKAGE["agri_mm"] = "agri_mm"

    # OpenMMLab's last mmdet and mmpretrain reject every mmcv that runs on current PyTorch. The forks' distributions
    # have other names.
    for name in ("mmdet", "mmpretrain"):
        if any(metadata.distributions(name=name)):
            with patch("mmcv.__version__", "2.1.0"):
                import_module(name)

    # mmpretrain's multimodal models fail to import with transformers 5, which breaks importing mmdet too.
    from mmpretrain.utils import dependency

    dependency.WITH_MULTIMODAL = False

    # The forks print notices about their vendor's services when these two are first imported.
    with redirect_stdout(io.StringIO()):
        import_module("mmdet.datasets")
        import_module("mmpretrain.datasets")
