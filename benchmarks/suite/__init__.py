"""The parts of benchmarks/detectors.py."""
