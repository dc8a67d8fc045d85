"""An editor that is nothing but a form."""

from ecs_village.ui.canvas import Box
from ecs_village.workbench.editor import Editor
from ecs_village.workbench.forms import Form
from ecs_village.workbench.widgets import panel


class FormDesk(Editor):
    def __init__(self, bench, schema, value, **options):
        super().__init__(bench, "Form", value)
        self.form = Form(bench.ui, schema, value, self.edit, **options)

    def changed(self):
        self.form.show(self.state)

    def draw_panels(self, gui, area):
        self.form.draw(gui, panel(gui, Box(area.right - 340, area.y, 340, area.height)))


def desk(bench, schema, value, **options):
    while bench.editor:
        bench.app.ui.screens.pop()
    bench.app.ui.open(opened := FormDesk(bench.bench, schema, value, **options))
    bench.frame()
    return opened
