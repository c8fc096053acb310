"""Packs the configs into agri_mm/.mim, where MMEngine looks for `agri_mm::`. The metadata is in pyproject.toml."""

import shutil
from pathlib import Path

from setuptools import setup
from setuptools.command.build_py import build_py

ROOT = Path(__file__).resolve().parent


class BuildWithConfigs(build_py):
    def run(self) -> None:
        super().run()
        target = (ROOT if self.editable_mode else Path(self.build_lib)) / "agri_mm" / ".mim"
        shutil.rmtree(target, ignore_errors=True)
        target.mkdir(parents=True)
        if self.editable_mode:
            try:
                for name in ("configs", "model-index.yml"):
                    (target / name).symlink_to(Path("..", "..", name), target_is_directory=name == "configs")
                return
            except OSError:  # Windows allows links only in developer mode
                pass
        shutil.copytree(ROOT / "configs", target / "configs", ignore=shutil.ignore_patterns("__pycache__"))
        shutil.copy(ROOT / "model-index.yml", target)


setup(cmdclass={"build_py": BuildWithConfigs})
