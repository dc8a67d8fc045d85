"""Minds: creatures that think through a table of rules, in the verbs and conditions of plans."""
