"""Testing a checkpoint on a config's own test data."""

from pathlib import Path

from mmengine import Config

from agri_mm.checkpoint.schema import Checkpoint, load_weights
from agri_mm.config.loading import load_config
from agri_mm.engine.model_state import unwrap_model
from agri_mm.engine.runner import Runner

_UNUSED_KEYS = (
    "train_dataloader",
    "train_cfg",
    "optim_wrapper",
    "param_scheduler",
    "val_dataloader",
    "val_cfg",
    "val_evaluator",
    "custom_hooks",
    "load_from",
)


def run_config_test(cfg: Config, checkpoint: Checkpoint, dump_path: Path | None) -> dict[str, float]:
    """Run MMEngine's test loop with `cfg.test_dataloader` and `cfg.test_evaluator`.

    Args:
        cfg: A whole config with a `work_dir`. It is not modified.
        checkpoint: The weights to test.
        dump_path: A .pkl file for MMDetection's `DumpDetResults` to write the predictions to.

    Returns:
        The evaluator's metrics.

    Raises:
        UserError: The weights do not fit `cfg.model`.
    """
    cfg = load_config(cfg)
    for key in _UNUSED_KEYS:
        cfg[key] = None
    # Hooks of the training run have no meaning here, and their configs need not name a type.
    for name in ("resume_checkpoint", "progress"):
        (cfg.get("default_hooks") or {}).pop(name, None)
    runner = Runner(cfg)
    load_weights(unwrap_model(runner.model), checkpoint.weights, checkpoint.path)
    if dump_path is not None:
        from mmdet.evaluation import DumpDetResults

        runner.test_evaluator.metrics.append(DumpDetResults(out_file_path=str(dump_path)))
    return runner.test()
