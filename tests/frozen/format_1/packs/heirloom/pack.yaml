id: heirloom
name: Heirloom
version: 1.2.0
format: 1
description: One of every kind of definition.
author: ECS Village
license: CC0
requires: {base: ">=0.1"}
optional: [cider]
conflicts: [no_jam]
renamed: {jelly: jam}
