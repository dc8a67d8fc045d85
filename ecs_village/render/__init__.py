"""Frame to pixels. The only importer of moderngl."""
