"""ECS Village: ride through a valley, harvest, and build a village.

The names in `__all__` script a game with no window, and stay compatible: see docs/compatibility.md.
"""

TYPE_CHECKING = False  # importing typing would cost more than all the rest
if TYPE_CHECKING:
    from ecs_village.app.scripting import BadInput, Content, HeadlessGame, Report, load_content, load_game, new_game

__version__ = "0.1.0"
__all__ = ["BadInput", "Content", "HeadlessGame", "Report", "__version__", "load_content", "load_game", "new_game"]

if not TYPE_CHECKING:  # or a type checker would accept any name at all

    def __getattr__(name):
        """The game is imported only when one of its names is first used."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from ecs_village.app import scripting

        return getattr(scripting, name)

    def __dir__():
        return sorted({*globals(), *__all__})
