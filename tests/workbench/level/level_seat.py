"""The level editor, reached and worked by real clicks."""


def new_level(bench, sort, name="Test"):
    bench.open("Levels")
    bench.click(f"New {sort}")
    bench.type(name)
    bench.press("enter")
    bench.settle()
    return bench.editor


def use(bench, tool):
    bench.click(f"tool_{tool}")


def put(bench, label, at, **options):
    use(bench, "place")
    bench.pick(label, "things")
    bench.click_at(bench.pixel_of(*at), **options)


def near_start(editor, right, ahead):
    """A place in a valley, as a scenario would write it."""
    return editor.level.origin.place((right, ahead))
