"""Rides: journalled as they happen, exported as FIT, and looked back on."""
