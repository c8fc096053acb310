"""Carrying a `UserError` out of a DataLoader worker as itself. torch would raise one whose message is a traceback."""

import sys
from typing import Any

from torch._utils import ExceptionWrapper

from agri_mm.errors import UserError

_capture_traceback = ExceptionWrapper.__init__
_raise_traceback = ExceptionWrapper.reraise


def _capture_error(wrapper: Any, exc_info: Any = None, *args: Any, **kwargs: Any) -> None:
    _capture_traceback(wrapper, exc_info, *args, **kwargs)
    error = (exc_info or sys.exc_info())[1]
    wrapper.user_message = str(error) if isinstance(error, UserError) else None


def _raise_error(wrapper: Any) -> None:
    if wrapper.user_message is None:
        _raise_traceback(wrapper)
    error = UserError(wrapper.user_message)
    error.add_note(f"Raised {wrapper.where}:\n{wrapper.exc_msg}")
    raise error


def install() -> None:
    ExceptionWrapper.__init__ = _capture_error  # type: ignore[method-assign,assignment]
    ExceptionWrapper.reraise = _raise_error  # type: ignore[method-assign]
