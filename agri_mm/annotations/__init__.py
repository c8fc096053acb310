"""Annotation formats, label tables, splits and validation. Imports neither torch nor MM."""
