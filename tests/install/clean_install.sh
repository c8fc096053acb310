#!/usr/bin/env bash
# Installs the committed tree with pip as a user would, outside the checkout, and runs the main commands.
# PYTHON picks the interpreter, and FROM is "wheel" or "git".
set -euo pipefail
repository=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

"${PYTHON:-python3}" -m venv env
# A dependency that needs a compiler fails the installation.
export PATH="$scratch/env/bin:$PATH" AGRI_MM_CACHE="$scratch/cache" CC=false CXX=false
unset PYTHONPATH
if [ "${FROM:-wheel}" = git ]; then
    pip install -q "agri_mm[export] @ git+file://$repository"
else
    git clone -q "$repository" source
    pip wheel -q --no-deps --wheel-dir wheels ./source
    rm -rf source
    pip install -q "$(echo wheels/*.whl)[export]"
fi

python --version
agri-mm doctor
agri-mm demo --work-dir demo --max-minutes 0.3
echo '_base_ = "agri_mm::rt_bmtr/demo.py"' >mine.py
agri-mm train mine.py --data demo/data --from demo --max-minutes 0.4
model=work_dirs/mine/model.pth
if pip show -q onnxruntime 2>/dev/null; then
    agri-mm export "$model" --out mine.onnx --format onnx
    model=mine.onnx
else
    if agri-mm export "$model" --out mine.onnx 2>error.txt; then exit 1; fi
    grep "Use Python 3.14" error.txt
fi
agri-mm predict "$model" demo/data/valid --out predictions
test -s predictions/predictions.csv
echo "The clean install works."
