"""Registered datasets and transforms, and generated sample data."""
