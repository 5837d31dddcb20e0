"""The table: bring one, see how it was read, overrule a guess, edit it, and download it."""

from markupsafe import Markup

from id3.ui import data_desk, data_grid, data_panels, data_reading
from id3.ui.layout import columns, html


def draw() -> Markup:
    draft, understood = data_desk.draft(), data_desk.understood()
    return html(
        data_reading.refused_file(),
        data_panels.buttons(draft.name, draft.frame, understood),
        columns(data_grid.draw(draft.frame, understood), data_panels.summary(understood), (7, 3)),
    )
