"""Images, video, tables, text, caches and atomic writes. Imports neither torch nor MM."""
