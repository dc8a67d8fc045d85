"""The editors for levels, models and animation events. They run inside the game, and write ordinary packs."""
