"""Models that predict continuous targets from an image."""
