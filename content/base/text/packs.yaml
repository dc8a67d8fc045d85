# The Packs screen, and installing a pack by dropping it on the window.
packs: Packs
packs_to_mend: "{count} not working"
packs_see: See the packs
packs_later: Not now
pack_state_on: On
pack_state_off: Off
pack_state_broken: Not working
pack_state_waiting: One moment
pack_version: Version {version}
pack_by: by {author}
pack_from_base: the game itself, always on
pack_from_installed: installed
pack_from_example: comes with the game
pack_from_asked: named at the start, always on
pack_needs: "Needs: {packs}"
pack_needed_by: "Needed by: {packs}"
pack_license: "Licence: {license}"
pack_lies: Its id is {id}, and it is in {path}
pack_errors: "Errors: {count}"
pack_warnings: "Warnings: {count}"
pack_place: "{file}, line {line}, column {column}"
pack_sound: It loaded with no errors or warnings.
pack_unchecked: It is checked when it is switched on.
pack_gone: This pack is no longer there.
pack_details: Details
pack_read_errors: Read the errors
pack_scroll: Scroll
pack_turn: Page
pack_switch_on: Switch on
pack_switch_off: Switch off
pack_switch_on_title: Switch on {pack}?
pack_switch_off_title: Switch off {pack}?
pack_also_on: "It needs these, which will be switched on too: {packs}"
pack_also_off: "These need it, and will be switched off too: {packs}"
pack_goes_to_sleep: This game has things from it. They will be put to sleep, and come back when it is switched on again.
pack_unexpected: Something went wrong with a pack. The log says what.
pack_all_on: Switch them all on
pack_all_off: Switch them all off
pack_held_on: "It has to stay on. These need it, and were named when the game was started: {packs}"
pack_add: Add a pack
pack_add_about: |-
  Drop a pack's folder or zip on this window, at any time. It is checked, installed and switched on.
  You can also put it in the packs folder yourself:
pack_open_folder: Open the folder
pack_folder_opened: The folder is open on your desktop
pack_not_opened: |-
  No file manager could be started. The folder is:
  {path}

install_checking: Checking {name}
install_done: Installed {pack} {version}
install_known: "{pack} {version} is already here, and is switched on"
install_also_on: "Also switched on, as needed: {packs}"
install_question: Install this pack?
install_replaces: You have {pack} {old}. This is a different copy, of version {new}.
install_keeps: The old one will be kept in {path}. Drop it on the window to have it back.
install_upsets: "These packs would stop working: {packs}"
install_replace: Replace it
install_anyway: Install it anyway
install_refused: Nothing was installed
install_broken: "Mend this and drop it again: {packs}"
install_no_pack: There is no pack in {name}.
install_what_is: A pack is a folder or a zip with a pack.yaml in it. Models, sounds and pictures go inside a pack.
install_is_base: That is another copy of {pack}, which cannot be replaced. Change it with a pack of patches.
install_is_asked: Another copy of {pack} was named when the game was started. Start without it, then drop this again.
install_entangled: Your copy of {pack} is kept with other packs, in {path}. Take it out of there, then drop this again.
install_too_large: A pack's files may come to {most} MB at most.
install_changed: The pack changed while it was being copied. Drop it again.
install_failed: The pack could not be copied to {path} ({trouble}).
