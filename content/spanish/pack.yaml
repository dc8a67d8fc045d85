id: spanish
name: Español (traducción automática)
version: 1.0.0
format: 1
description: >-
  Todo el juego en español. Lo ha traducido un modelo de lenguaje y nadie lo ha revisado.
  (The whole game in Spanish, translated by a language model and not reviewed by a native speaker.)
requires:
  base: ">=0.1"
