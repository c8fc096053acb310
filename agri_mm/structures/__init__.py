"""Core data types. Depends on NumPy alone."""
