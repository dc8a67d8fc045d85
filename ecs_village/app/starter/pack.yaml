# yaml-language-server: $schema=.schemas/pack.json

# The id comes before the colon in full ids, as in base:cabin. Saves remember it, so settle on it early.
id: PACK_ID
name: PACK_NAME
description: A gazebo for the village green.
version: 0.1.0
format: 1
requires:
  base: ">=0.1"  # lets this pack use the base game's goods, colours and models by name
