"""B5 with the paper's optimistically biased protocol: folds ignore the date, and the test fold selects the epoch."""

_base_ = "../b5_gated_dwconv.py"
regression = dict(group=None, select_on="held_out")
