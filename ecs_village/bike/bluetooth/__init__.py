"""Bluetooth bikes and sensors. The frame sees only `bus` and `link`; whatever imports bleak runs on another thread."""
