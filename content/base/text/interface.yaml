# A name in braces is a gap that the game fills. A thing's name is written as defined in {Thing},
# and with a small first letter in {thing}.

# Everywhere
ok: OK
back: Back
cancel: Cancel
choose: Choose
select: Select
change: Change
done: Done
tabs: Tabs
more: More…
next_page: Next page
on_next_page: On the next page
keep_it: Keep it
on: "On"
off: "Off"
percent: "{count} %"
minutes: "{count} min"
metres: "{count} m"
kilometres: "{count} km"
way: "{distance} {wind}"
north: north
north_east: north-east
east: east
south_east: south-east
south: south
south_west: south-west
west: west
north_west: north-west
north_letter: N
day: Day {day}
clock: Day {day} · {time}

# Title and pause
game_title: ECS Village
tagline: Ride out. Bring it home. Build.
continue: Continue
new_game: New game
load: Load
save: Save
settings: Settings
quit: Quit
no_saves: nothing saved yet
paused: Paused
resume: Resume
quit_to_title: Back to title
saves_first: saves first
start: Start
valley_number: Valley number
valley_number_about: Every number is a different valley, and the same number always gives the same one. Share one that you like.
shaping: Shaping the valley…
opening: Opening your save…

# Photos
photo_mode: Photo mode
take_photo: Take photo
do_time: Time
photo_saved: Saved in {folder}
photo_not_saved: "{trouble}: the photo could not be saved in {folder}."

# Typing
type_it: Type
erase: Erase
space: space

# Controls
do_forward: Run
do_steer: Steer
do_brake: Brake
do_sprint: Sprint
do_jump: Jump
do_gear: Gear
do_build: Build
do_pause: Pause
do_move: Move
do_turn: Turn
do_zoom: Zoom
key_enter: Enter
key_escape: Esc
key_space: Space
key_shift: Shift
key_backspace: Backspace
key_pageup: PgUp
key_pagedown: PgDn
pad_view: View
pad_connected: Gamepad connected
pad_lost: Gamepad disconnected

# HUD
km_h: km/h
effort: "% effort"
gear_of: gear of {count}
hours: "{hours}h{minutes}"
sprint: Sprint
winded: Winded
work_harder: Hold to work faster
stop: Stop
centre_of: The heart of {village}
village_founded: "{village} is founded!"
building_finished: "{Thing} finished"
building_demolished: "{Thing} taken down"

# Building
place: Place
pin: Pin as goal
unpin: Unpin
count_left: "{count} left"
amount: "{count} {good}"
cost_short: "{count} {good} — {missing} missing"
find_more: Find {count} more {good}.
find_more_at: "Find {count} more {good}: the nearest {source} is {way}."
found_first: "Found a village first: build a {thing}."
is_centre: Founds a village, and stays for good.
is_outpost: "An outpost: it can stand outside any village."
nothing_here: Nothing to build here yet.
note_short: needs {good}
note_no_village: needs a village
note_none_left: all taken
good_spot: A good spot for the {thing}
demolish: Demolish
good_spot_for_good: A good spot. The {thing} can never be moved
demolish_title: Take it down?
demolish_gives: "You get back part of what it cost:"
demolish_gives_nothing: Nothing of it can be used again.
stores_kept: You also keep everything that is stored in it.

# Saves
slot_named: Save
slot_quick: Quick save
slot_auto: Autosave
slot_quit: Where you left off
slot_quick_about: One slot that is replaced each time, with no questions asked.
new_save: New save
new_save_about: Keeps the game as it is now, under a name of your choice.
name_it: Name it
name_this_save: Name this save
save_name: My valley {number}
replace: Replace
replace_title: Replace this save?
replace_about: “{name}” will be replaced by the game as it is now.
village_day: "{village}, day {day}"
no_village_yet: No village yet
save_about: "{clock}\nBuildings: {count}"
saved_at: Saved {when}
other_packs_title: This game was saved with other packs
other_packs_missing: "Packs missing: {list}"
other_packs_changed: "Packs changed: {list}"
other_packs_added: "Packs added: {list}"
other_packs_asleep: "Goes to sleep: {list}"
other_packs_awake: "Comes back: {list}"
other_packs_count: "{name} × {count}"
other_packs_more: "{list} and {count} more"
other_packs_kept: What sleeps is kept in your saves, and comes back when its pack has it again.
other_packs_unharmed: Nothing in your world goes to sleep.
other_packs_open: Open
other_packs_told: "{file} was saved with other packs."
cannot_open: cannot be opened
nothing_saved: Nothing has been saved yet.
saved: Saved
saved_beside: Saved as {file}. The old quick save was left as it is, being damaged or from another copy of the game.
not_saved_title: The game could not be saved
not_saved: "{trouble}: free some space in {folder} or allow writing to it, then save again."
stay: Keep playing
leave_anyway: Leave without saving
delete_save: Delete
delete_save_title: Delete this save?
delete_save_which: "{name}: {about}, saved {when}"
delete_save_about: It cannot be brought back.
save_deleted: Save deleted
not_deleted_title: The save was not deleted
not_deleted: "{trouble}: {file} is still there. Allow writing to {folder}, then try again."
not_deleted_changed: "{file} has just been saved again, so it was kept. The list now shows the new save."
not_loaded_title: That save cannot be opened
damaged_saves: "{file} cannot be opened and was left as it is. Load says why."
damaged_about: "{file} is damaged, and has been left as it is."
damaged_or_fault: "{file} is damaged, or runs into a fault of the game's own. Keep it: a mended game may open it."
damaged_same_game: You can go on from a whole save of the same game.
damaged_any_game: Too little is left to tell which game it was. You can go on from your newest whole save.
damaged_nothing: No other whole save of that game was found.
damaged_offer: "{about}, saved {when}"
damaged_note: damaged
damaged_slot_about: The game can look for an autosave to open instead.
damaged_look: Find an autosave
replay_not_kept: "{trouble}: the replay could not be written to {file}."

# Trouble at the start
packs_off_title: Some packs are switched off
pack_off: "{pack}: {reason}"
packs_off_more: The Packs screen has every error.
settings_damaged_title: Your settings could not be read
settings_damaged: "The defaults are in use until you mend or delete {problem}."
settings_newer_title: Your settings are from a newer version
settings_newer: "{file} is left as it is, for that version. This one starts from the defaults, and keeps your changes in {ours}."
settings_not_kept: "The settings could not be saved: {trouble}"

# Settings
settings_game: Game
settings_sound: Sound
settings_controls: Controls
setting_quality: Picture quality
setting_quality_about: Higher draws further, with finer shadows and water. Auto moves between them to hold the frame rate.
quality_auto: Auto
quality_low: Low
quality_medium: Medium
quality_high: High
setting_fullscreen: Full screen
setting_fullscreen_about: Fills the whole display. F11 switches it too.
setting_autosave_minutes: Autosave every
setting_autosave_minutes_about: The three newest autosaves of each game are kept. The game is also saved whenever you leave it.
setting_volume: Volume
setting_volume_about: The loudness of everything.
setting_effects_volume: Effects
setting_effects_volume_about: Steps, tools and menus.
setting_ambience_volume: Nature
setting_ambience_volume_about: Birds, crickets, wind, water and rain.
setting_music_volume: Music
setting_music_volume_about: It swells as you work harder.
setting_look_speed: Camera speed
setting_look_speed_about: How fast the right stick, the arrow keys or a drag of the mouse swings the camera.
setting_invert_look: Invert up, down
setting_invert_look_about: Pushing up looks down.
setting_dead_zone: Stick dead zone
setting_dead_zone_about: How far a stick must move before it counts. Raise it if you drift with your hands off.
setting_rumble: Rumble
setting_rumble_about: The pad shakes on rough ground and when a tool lands.
