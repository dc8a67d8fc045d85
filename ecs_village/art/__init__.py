"""Definitions to meshes, poses and sounds, as numpy arrays."""
