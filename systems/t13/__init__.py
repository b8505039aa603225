"""T13, by CJ Moseley."""
