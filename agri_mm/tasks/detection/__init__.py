"""Detection, for our detectors and for MMDetection's own."""
