"""Blocks that combine the feature maps of several views or modalities."""
