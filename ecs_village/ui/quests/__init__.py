"""Quests on screen: talking to a giver, the offer, the thanks and the journal."""
