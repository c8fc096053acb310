"""Registered transforms."""

import agri_mm.registry  # noqa: F401  (prepares mmdet and mmpretrain)
