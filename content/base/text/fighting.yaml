why_peaceful: Nobody fights in a peaceful game.
