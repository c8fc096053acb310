"""Rasters, georeferencing and prescriptions. Imports neither torch nor MM."""
