id: base
name: ECS Village
version: 0.1.0
format: 1
