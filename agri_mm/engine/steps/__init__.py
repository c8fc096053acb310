"""Ways to load a batch and train on it. `selection` chooses the fastest that gives the config's results."""
