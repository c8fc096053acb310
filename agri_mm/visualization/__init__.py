"""Drawing on images, plots and HTML reports. Imports neither torch nor MM."""
