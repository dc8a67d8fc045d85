# An example to copy: a whole translation. docs/translating.md explains it.
id: spanish
name: Español (por IA)
version: 1.0.0
format: 1
description: >-
  Todo el juego en español. Lo ha traducido un modelo de lenguaje y nadie lo ha revisado.
  (The whole game in Spanish, translated by a language model and not reviewed by a native speaker.)
requires:
  base: ">=0.1"
optional: [caravan, cider]
