"""Running a predictor over input files, and passing the predictions to the result writers."""
