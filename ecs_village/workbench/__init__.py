"""Editors for levels, models and animation events, which write ordinary packs."""
