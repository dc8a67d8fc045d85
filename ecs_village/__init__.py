"""ECS Village: ride through a valley, harvest, and build a village."""

__version__ = "0.1.0"
