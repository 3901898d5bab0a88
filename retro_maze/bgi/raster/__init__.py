"""The pixel algorithms, fitted to recordings of the real BGI. All coordinates are the screen's."""
