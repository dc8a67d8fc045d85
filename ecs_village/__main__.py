"""Where the command starts. It imports nothing from outside Python, so that it can say which library is missing."""

import sys


def main() -> None:
    try:
        from ecs_village.app import cli
    except ImportError:
        from ecs_village.app.libraries import lacking

        if lines := lacking():
            sys.exit("\n".join(lines))
        raise
    cli.main()


if __name__ == "__main__":
    main()
