"""The one error that reaches players as a sentence."""


class BadInput(Exception):
    """Something outside the game is wrong. The text says what, and what to do."""
