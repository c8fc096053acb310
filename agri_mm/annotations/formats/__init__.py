"""Readers of detection annotations.

Each has `read_annotations(directory, selected_file, boxes_only)`, which returns a `RawDataset`, or None for another
format. `selected_file` is the file that the user passed, or None for a directory.
`boxes_only` skips outlines and stems. `mask_images` is the fallback, and may choose another root directory.
"""
