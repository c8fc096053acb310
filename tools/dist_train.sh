#!/usr/bin/env bash
# tools/dist_train.sh CONFIG PROCESSES [options of train]
# For several machines, set NNODES, NODE_RANK, MASTER_ADDR and PORT on each.
set -euo pipefail
inputs=("${1:?give a config}")
processes=${2:?give the number of processes}
shift 2

exec "${PYTHON:-python}" -m torch.distributed.run \
    --nnodes "${NNODES:-1}" --node-rank "${NODE_RANK:-0}" --nproc-per-node "$processes" \
    --master-addr "${MASTER_ADDR:-127.0.0.1}" --master-port "${PORT:-29500}" \
    "$(dirname "$0")/train.py" "${inputs[@]}" --launcher pytorch "$@"
