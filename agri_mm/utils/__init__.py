"""Iterators, memory management, optional imports and message formatting."""
