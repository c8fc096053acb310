"""Agricultural vision models for MMDetection, MMPretrain and MMEngine.

`load_model` returns a model to call from Python. Import `agri_mm.apis` to train, score and predict, or
`agri_mm.registry` to prepare the MM stack.
"""

__version__ = "0.1.0"

TYPE_CHECKING = False  # Importing `typing` would slow down every command.
if TYPE_CHECKING:
    from agri_mm.apis.predict import load_model
    from agri_mm.utils.device import set_device

__all__ = ["__version__", "load_model", "set_device"]
_MODULE_BY_NAME = {"load_model": "agri_mm.apis.predict", "set_device": "agri_mm.utils.device"}


def __getattr__(name: str) -> object:
    """Import a function on first use, so that `import agri_mm` loads no library."""
    if name not in _MODULE_BY_NAME:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from importlib import import_module

    return getattr(import_module(_MODULE_BY_NAME[name]), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
