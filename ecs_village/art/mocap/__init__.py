"""Motion capture: a BVH file to a clip for one of the game's rigs."""
