"""Models wrapped with their preprocessing, for eager inference and for export."""

import agri_mm.registry  # noqa: F401  (prepares mmdet and mmpretrain)
