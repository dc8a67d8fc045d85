"""A pack's YAML, read as plain data and edited in place."""

from ecs_village.workbench.documents.folder import Changed, PackFolder, Refused
from ecs_village.workbench.documents.places import Draft, Key
from ecs_village.workbench.documents.resolving import inherited, resolved
from ecs_village.workbench.documents.trials import Trial

__all__ = ["Changed", "Draft", "Key", "PackFolder", "Refused", "Trial", "inherited", "resolved"]
