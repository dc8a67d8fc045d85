"""The bot: a player that is a program. It reads the world, and changes it only by the players' commands."""
