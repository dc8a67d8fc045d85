"""A form for any schema."""

from ecs_village.workbench.forms.form import Form

__all__ = ["Form"]
