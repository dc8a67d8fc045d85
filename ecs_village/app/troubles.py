"""Telling the player, as the game opens, what was wrong with their settings and packs."""

import logging
from collections.abc import Mapping

from ecs_village.app.home import Home, in_use
from ecs_village.bike.household import Household
from ecs_village.ui.choices import message
from ecs_village.ui.packs.screen import trouble_with_packs
from ecs_village.ui.screen import Interface
from ecs_village.ui.settings import Settings

_log = logging.getLogger(__name__)


def report_troubles(
    ui: Interface, home: Home, damaged: Mapping[str, object], disabled: Mapping[str, str], quietly: bool
) -> None:
    """`damaged` gives any problem with each file of settings, by the key of its title."""
    words = ui.words
    troubles = [(key, words("settings_damaged", problem=problem)) for key, problem in damaged.items() if problem]
    for path, schema in ((home.settings, Settings), (home.household, Household)):
        if (ours := in_use(path, schema)) != path and not ours.exists():
            troubles.append(("settings_newer_title", words("settings_newer", file=path.name, ours=ours.name)))
    if lines := [words("pack_off", pack=pack, reason=reason) for pack, reason in disabled.items()]:
        troubles.append(("packs_off_title", "\n".join([words("packs_off_more"), *lines])))
    for key, text in troubles:
        title = words(key)
        _log.warning("%s: %s", title, text)
        if quietly:
            ui.notices.post(f"{title}\n{text}", good=False)
        else:
            ui.open((trouble_with_packs if key == "packs_off_title" else message)(ui, title, text))
