"""The model language: part lists -> placed pieces -> meshes."""
