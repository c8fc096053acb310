"""The state of a training loop, and its stored form."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Self


@dataclass
class EpochTotals:
    """Sums over the steps of the current epoch. `seconds` includes `data_seconds`, the wait for batches."""

    loss: float = 0.0
    seconds: float = 0.0
    data_seconds: float = 0.0

    def add_step(self, loss: float, seconds: float, data_seconds: float) -> None:
        self.loss += loss
        self.seconds += seconds
        self.data_seconds += data_seconds


@dataclass(frozen=True)
class BestEpoch:
    """The epoch with the best value of `train_cfg.select`."""

    epoch: int
    metrics: dict[str, float]
    weights: dict[str, Any]


@dataclass
class LoopState:
    """What a loop needs to continue after a restart.

    Attributes:
        epoch: The number of completed epochs.
        iteration: The number of completed steps.
        batch_index: The number of completed steps in the current epoch.
        elapsed_seconds: The time in the loop, including validation.
        validated_iteration: The `iteration` that `metrics` describes.
        metrics: The latest validation metrics.
        history: One entry per epoch, with `epoch`, `schedule_epoch`, `loss`, `seconds`, `data_seconds`, and
            `metrics` if the epoch was validated.
        totals: The sums for the next entry of `history`.
        best: The selected epoch.
        validations_since_best: The number of validations without an improvement.
    """

    epoch: int = 0
    iteration: int = 0
    batch_index: int = 0
    elapsed_seconds: float = 0.0
    validated_iteration: int = -1
    metrics: dict[str, float] = field(default_factory=dict)
    history: list[dict[str, Any]] = field(default_factory=list)
    totals: EpochTotals = field(default_factory=EpochTotals)
    best: BestEpoch | None = None
    validations_since_best: int = 0

    def append_history(self, epoch: float, schedule_epoch: float) -> None:
        """Add an entry for the steps of the current epoch, unless `epoch` already has one."""
        if self.history and self.history[-1]["epoch"] == epoch:
            return
        self.history.append(
            {
                "loss": self.totals.loss / self.batch_index,
                "seconds": self.totals.seconds,
                "data_seconds": self.totals.data_seconds,
                "epoch": epoch,
                "schedule_epoch": schedule_epoch,
            }
        )

    def start_next_epoch(self) -> None:
        self.epoch += 1
        self.batch_index = 0
        self.totals = EpochTotals()

    def record_validation(self, metrics: dict[str, float]) -> None:
        self.metrics = metrics
        self.validated_iteration = self.iteration
        if self.history:
            self.history[-1]["metrics"] = metrics

    def to_stored(self, pending_steps: int = 0) -> dict[str, Any]:
        """Return the `loop` entry of a checkpoint. `pending_steps` have been applied but not yet counted."""
        best = None
        if self.best is not None:
            best = {"epoch": self.best.epoch, "metrics": self.best.metrics, "weights": self.best.weights}
        totals = self.totals
        return {
            "epoch": self.epoch,
            "iter": self.iteration + pending_steps,
            "batch": self.batch_index + pending_steps,
            "seconds": self.elapsed_seconds,
            "validated_at": self.validated_iteration,
            "metrics": self.metrics,
            "history": self.history,
            "sums": {"loss": totals.loss, "seconds": totals.seconds, "data_seconds": totals.data_seconds},
            "best": best,
            "stale": self.validations_since_best,
        }

    @classmethod
    def from_stored(cls, stored: Mapping[str, Any]) -> Self:
        """Read the `loop` entry of a checkpoint."""
        best = stored["best"]
        sums = stored["sums"]
        return cls(
            epoch=stored["epoch"],
            iteration=stored["iter"],
            batch_index=stored["batch"],
            elapsed_seconds=stored["seconds"],
            validated_iteration=stored["validated_at"],
            metrics=stored["metrics"],
            history=[dict(entry) for entry in stored["history"]],
            totals=EpochTotals(sums["loss"], sums["seconds"], sums["data_seconds"]),
            best=BestEpoch(best["epoch"], best["metrics"], best["weights"]) if best else None,
            validations_since_best=stored["stale"],
        )
