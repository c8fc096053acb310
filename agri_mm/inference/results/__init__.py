"""What a predictor returns to Python callers: predictions with drawing, tables and a notebook display."""
