"""Registered model components."""

import agri_mm.registry  # noqa: F401  (patches mmdet and mmpretrain before they are imported)
