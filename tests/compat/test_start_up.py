import subprocess
import sys


def run_python(code):
    process = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    return process.stdout + process.stderr


def test_the_package_and_its_help_import_no_torch():
    code = (
        "import sys, agri_mm.cli; agri_mm.cli.build_parser(); print('torch' in sys.modules, 'mmengine' in sys.modules)"
    )
    assert run_python(code) == "False False\n"


def test_importing_the_stack_prints_nothing():
    code = """
import agri_mm.registry, transformers, mmdet.apis, mmdet.evaluation, mmpretrain.models
from mmdet.registry import MODELS
MODELS.build(dict(type="agri_mm.InnerShapeIoULoss"))
"""
    assert run_python(code) == ""


def test_compiled_ops_are_not_replaced():
    code = """
import importlib.machinery, sys, types
compiled = sys.modules["mmcv._ext"] = types.ModuleType("mmcv._ext")
compiled.__spec__ = importlib.machinery.ModuleSpec("mmcv._ext", None)
from agri_mm.compat import mmcv_ops
mmcv_ops.install()
print(sys.modules["mmcv._ext"] is compiled, "mmcv.ops" in sys.modules)
"""
    assert run_python(code).endswith("True False\n")
