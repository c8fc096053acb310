"""Counting each plant of a video once: plants stand still, so they are tracked on the ground."""
