"""Tracing, quantizing and writing models as ONNX and OpenVINO files, which `agri_mm.inference` runs."""
