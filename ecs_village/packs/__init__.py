"""YAML files to checked, frozen definitions. Knows no game rule."""
