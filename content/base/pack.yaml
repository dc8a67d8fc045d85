id: base
name: ECS Village
version: 0.1.0
format: 1
description: The valley, and all that lives, grows and can be built in it. Other packs add to this one.
