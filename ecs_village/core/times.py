"""Times written as figures, which are the same in every language."""


def time_of_day(hours: float) -> str:
    """Such as 07:30, to the nearest minute."""
    return "{:02}:{:02}".format(*divmod(round(hours * 60), 60))


def minutes_and_seconds(seconds: int) -> str:
    """Such as 7:05, or 90:00."""
    return "{}:{:02}".format(*divmod(seconds, 60))
