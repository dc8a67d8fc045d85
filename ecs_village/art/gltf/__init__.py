"""Models from Blender and asset kits: glTF 2 files, read within limits and never from outside their pack."""
