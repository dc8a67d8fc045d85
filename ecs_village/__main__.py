from ecs_village.app.cli import main

main()
