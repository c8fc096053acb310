"""Recovery from a damaged cache of YAPF, which MMEngine imports to print a config.

YAPF unpickles its grammar when it is imported, and does not write that file atomically.
"""

import sys
from contextlib import suppress
from importlib import import_module, metadata
from pathlib import Path

from mmengine import Config
from platformdirs import user_cache_dir

_format_config = vars(Config)["pretty_text"].fget


def _import_yapf() -> None:
    try:
        import_module("yapf")
    except Exception:  # A damaged pickle raises exceptions of every type.
        for path in Path(user_cache_dir("YAPF", "Google", metadata.version("yapf"))).glob("*.pickle"):
            with suppress(FileNotFoundError):
                path.unlink()
        # Modules that were imported before the failure hold the grammar that was loaded.
        for name in [name for name in sys.modules if name.partition(".")[0] in ("yapf", "yapf_third_party")]:
            del sys.modules[name]
        import_module("yapf")


def _get_pretty_text(config: Config) -> str:
    _import_yapf()
    return _format_config(config)


def install() -> None:
    Config.pretty_text = property(_get_pretty_text)
