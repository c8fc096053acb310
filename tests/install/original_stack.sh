#!/usr/bin/env bash
# Adds agri_mm with --no-deps to OpenMMLab's original releases and a compiled mmcv, and tests it there.
# Needs micromamba. ENV names a folder that keeps the environment between runs.
set -euo pipefail
cd "$(dirname "$0")/../.."
env=${ENV:-work_dirs/original_stack}
unset PYTHONPATH

if [ ! -e "$env/ready" ]; then
    micromamba create -q -y -p "$env" -c conda-forge python=3.12 pip "mmcv=*=cpu*" "torchvision=*=cpu*"
    # The original MMEngine finds `mmdet::` configs through pkg_resources.
    "$env/bin/pip" install -q mmdet==3.3.0 mmpretrain==1.2.0 opencv-python-headless "setuptools<81" pytest \
        chardet imagecodecs jinja2 numba av filelock python-calamine platformdirs scikit-learn tabulate tifffile timm
    touch "$env/ready"
fi
"$env/bin/pip" install -q --no-deps .
"$env/bin/pip" list 2>/dev/null | grep -E '^(mm|torch)'
"$env/bin/python" -c "import agri_mm.registry, agri_mm.compat.mmcv_ops as ops; assert not ops.uses_fallback_ops()"
# Their own train scripts import them before agri_mm can widen their version check, so widen it as their users do.
sed -i "s/^mmcv_maximum_version = '2.2.0'/mmcv_maximum_version = '2.3.0'/" "$env"/lib/python3.12/site-packages/mm{det,pretrain}/__init__.py
"$env/bin/pytest" -q tests/compat/test_mmcv_ops.py tests/integration/ecosystem/test_components.py tests/integration/ecosystem/test_projects.py \
    tests/checkpoint/test_safety.py tests/engine/test_resume.py -k "not kills"
