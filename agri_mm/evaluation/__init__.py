"""Evaluation functions, and the registered metrics that wrap them."""
