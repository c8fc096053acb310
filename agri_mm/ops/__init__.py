"""Tensor operations that do not depend on OpenMMLab."""

from agri_mm.ops.scan import scan_backend, selective_scan

__all__ = ["scan_backend", "selective_scan"]
