"""Snapshots, migrations, atomic files and replays."""
