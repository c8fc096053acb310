"""Matching, AP, regression metrics, statistics and conformal intervals. Imports neither torch nor MM."""
