"""The Bluetooth SIG's fitness packets, to and from bytes. Nothing here knows a radio or a clock."""
