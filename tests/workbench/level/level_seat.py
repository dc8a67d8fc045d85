"""The level editor, reached and worked by real clicks."""


def choose(bench, label):
    """The row of a dialog, and not the same words in its pane."""
    box, scale = bench.label(label).box, bench.app.ui.scale
    bench.click_at((box.middle_x * scale, box.middle_y * scale))


def new_level(bench, sort, name="Test"):
    bench.open("Levels")
    choose(bench, f"New {sort}")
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
