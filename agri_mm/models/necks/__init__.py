"""Modules between a backbone and a head."""
