"""Confining an error to the input that caused it."""

import errno
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from agri_mm.errors import UserError
from agri_mm.fileio.output_paths import escape_undecodable
from agri_mm.inference.backends import NonFiniteOutputError


class FailureLog:
    """The error messages of a run's inputs, by the index of the input. Threads may add to it."""

    def __init__(self) -> None:
        self.messages: dict[int, str] = {}
        self._unexpected_error: Exception | None = None

    @contextmanager
    def catch_error(self, index: int, path: Path) -> Iterator[None]:
        """End the block at an error, and pass it to `add_error`."""
        try:
            yield
        except Exception as error:
            self.add_error(index, path, error)

    def add_error(self, index: int, path: Path, error: Exception) -> None:
        """Store a message that names `path`. A full disk or a damaged model is no fault of an input, and is raised."""
        is_disk_full = isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT)
        if is_disk_full or isinstance(error, NonFiniteOutputError):
            raise error
        message = str(error).strip()
        if not isinstance(error, UserError):
            message = f"{type(error).__name__}: {message}"
            self._unexpected_error = self._unexpected_error or error
        if escape_undecodable(path.name) not in escape_undecodable(message):
            message = f"{path}: {message}"
        self.messages.setdefault(index, escape_undecodable(message))

    def raise_unexpected_error(self) -> None:
        """Raise the first error that is no `UserError`, if any. For a run without results, which suggests a defect."""
        if self._unexpected_error is not None:
            self._unexpected_error.add_note(self.messages[min(self.messages)])
            raise self._unexpected_error


def predict_separately[Item, Prediction](
    predict: Callable[[Iterator[Item]], Iterable[Prediction]], items: Iterable[Item]
) -> Iterator[tuple[Item, Prediction | Exception]]:
    """Yield each item with its prediction, or with the error that `predict` raises for that item.

    After an error, the items that `predict` had read ahead are retried one at a time, and the rest goes on in batches.
    """
    remaining_items = iter(items)
    pending: deque[Item] = deque()

    def record_items() -> Iterator[Item]:
        for item in remaining_items:
            pending.append(item)
            yield item

    while True:
        try:
            for prediction in predict(record_items()):
                yield pending.popleft(), prediction
            return
        except Exception:
            if not pending:
                raise
        while pending:
            item = pending.popleft()
            try:
                (prediction,) = predict(iter([item]))
            except Exception as error:
                yield item, error
            else:
                yield item, prediction
