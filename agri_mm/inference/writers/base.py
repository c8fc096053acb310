"""The interface of result writers, and a base class for those that write once at the end."""

import pickle
import tempfile
from abc import ABC, abstractmethod
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Protocol, Self

from agri_mm.inference.frames import Frame


class ResultWriter[Prediction](Protocol):
    """A context manager that receives predictions. A writer that needs no setup can inherit this class's no-ops.

    If the block raises, `__exit__` must leave no partial file.
    """

    def write_prediction(self, frame: Frame, prediction: Prediction) -> None:
        """Process the prediction for one frame."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error_type: type[BaseException] | None, *error_details: Any) -> None:
        return None


class SpooledWriter[Prediction](ResultWriter[Prediction], ABC):
    """Spools predictions to an anonymous file, and calls `write_results` only if the block succeeds.

    Memory is constant, and a run that fails or is killed leaves the previous run's files intact.
    """

    def __init__(self, output_directory: Path) -> None:
        self.output_directory = output_directory

    @abstractmethod
    def write_results(self) -> None:
        """Write the result files from `iterate_results`."""

    def iterate_results(self) -> Iterator[tuple[Frame, Prediction]]:
        """Yield each frame, without pixels, with its prediction. Can be called repeatedly, but not concurrently."""
        self._spool.seek(0)
        for _ in range(self._result_count):
            yield pickle.load(self._spool)

    def write_prediction(self, frame: Frame, prediction: Prediction) -> None:
        pickle.dump((frame.drop_pixels(), prediction), self._spool)
        self._result_count += 1

    def __enter__(self) -> Self:
        self._spool = tempfile.TemporaryFile(dir=self.output_directory)
        self._result_count = 0
        return self

    def __exit__(self, error_type: type[BaseException] | None, *error_details: Any) -> None:
        with self._spool:
            if error_type is None:
                self.write_results()
