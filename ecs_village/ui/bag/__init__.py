"""The bag and the trader's stall: items as tiles on shelves, and a card for the one under the cursor."""
