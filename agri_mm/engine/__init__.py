"""Loops, hooks and optimizers for MMEngine, and the functions that run them."""

import agri_mm.registry  # noqa: F401  (patches mmdet and mmpretrain before they are imported)
