# An example to copy: a mount, an enemy, and a line of quests about them.
# Read creatures/, patches/ and quests/ in that order. docs/mounts.md, combat.md and quests.md explain the words.
id: caravan
name: The lost caravan
version: 1.0.0
format: 1
description: Wild boars have scattered a pedlar's llamas. Follow the bells, beat the boars, and ride a llama home.
requires: [base]
