"""Predictors, backends, tiling and result writers. Imports neither torch nor MM."""
