# An example to copy: a production chain, the desire that it meets, and a festival.
# Read buildings/, goods/, desires/ and occasions/ in that order. docs/villagers.md explains the words.
id: cider
name: Cider country
version: 1.0.0
format: 1
description: Plant an orchard, press its apples, quench your villagers' thirst, and hold a Cider Fair.
requires: [base]
