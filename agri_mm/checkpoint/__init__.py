"""Stored schemas and pretrained weights."""
