"""MMDetection's `browse_dataset.py`, whose own imports fail without compiled mmcv ops or beside transformers 5."""

import runpy
from importlib.resources import files

import agri_mm.registry  # noqa: F401

if __name__ == "__main__":
    runpy.run_path(str(files("mmdet") / ".mim/tools/analysis_tools/browse_dataset.py"), run_name="__main__")
