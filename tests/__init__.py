"""A regular package, so that the top-level `tests` that model-index installs cannot shadow it."""
