"""Regression of measured traits from images."""
