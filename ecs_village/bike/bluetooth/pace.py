from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Pace:
    """How often the radio does things, and how long it waits."""

    poll_s: float = 0.05
    """Between looks at what the game wants."""
    seek_s: float = 6.0
    """Before a device that has not been heard counts as absent."""
    first_retry_s: float = 0.25
    longest_retry_s: float = 4.0
    connect_s: float = 20.0
    adapter_check_s: float = 1.0
    rescan_s: float = 10.0
    """A scan ends without a word if the adapter is switched off and on, so each is replaced after this long."""
    forget_s: float = 15.0
    write_s: float = 0.5
    """Between targets. Trainers drop the link or fall behind when they are sent more."""
    reply_s: float = 1.0
    refused_s: float = 2.0
    """Before a trainer that said no is asked again."""
    hung_s: float = 3.0
    """A load that has not been renewed for this long is released."""
    wake_s: float = 3.0
    """Before a bike that has sent nothing is told to start."""
