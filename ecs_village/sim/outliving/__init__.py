"""Fitting a saved world to packs that have changed. `adapting.adapt` is the way in; see docs/saves.md."""
