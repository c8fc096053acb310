"""Assigners, which match predictions to ground truth."""
