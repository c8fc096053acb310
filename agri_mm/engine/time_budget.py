"""The time budget of a command."""

import math
import time
from dataclasses import dataclass, field


@dataclass
class TimeBudget:
    """A limit on the wall time of a run, including its earlier attempts.

    Attributes:
        budget_seconds: The limit, or None for no limit.
        started_at: The `time.monotonic` at which this attempt started.
        previous_seconds: The time that the run had spent before it was resumed.
        final_image_count: The number of training images that are predicted after training, within the limit.
    """

    budget_seconds: float | None = None
    started_at: float = field(default_factory=time.monotonic)
    previous_seconds: float = 0.0
    final_image_count: int = 0

    @property
    def spent_seconds(self) -> float:
        return self.previous_seconds + time.monotonic() - self.started_at

    @property
    def remaining_seconds(self) -> float:
        return math.inf if self.budget_seconds is None else self.budget_seconds - self.spent_seconds
