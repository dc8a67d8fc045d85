# An action's name in one context, as in action_placing_forward, comes before its general name.
action_forward: Run
action_brake: Brake
action_left: Steer left
action_right: Steer right
action_interact: Harvest or help
action_photo: Photo mode
action_quick_menu: Quick menu
do_map_and_more: Map and more
action_menu_up: Up
action_menu_down: Down
action_menu_left: Left
action_menu_right: Right
action_confirm: Choose
action_extra: Second choice
action_submit: Done
action_menu_build: Close build menu
action_menu_pause: Close menu
action_placing_forward: Move away
action_placing_brake: Move nearer
action_placing_left: Move left
action_placing_right: Move right
action_placing_confirm: Place
action_placing_back: Cancel
action_photo_forward: Move forward
action_photo_brake: Move back
action_photo_left: Move left
action_photo_right: Move right
action_photo_turn_left: Earlier
action_photo_turn_right: Later
action_photo_confirm: Take photo
action_typing_confirm: Type the letter
action_typing_back: Cancel

# Inputs
controls_long: Hold {input}
controls_hold: hold
key_up: Up arrow
key_down: Down arrow
key_left: Left arrow
key_right: Right arrow
mouse_left: Left click
mouse_right: Right click
mouse_middle: Middle click
mouse_back: Side 1
mouse_forward: Side 2
mouse_point: Point
pad_ls: L3
pad_rs: R3
pad_dpad_up: D-pad up
pad_dpad_down: D-pad down
pad_dpad_left: D-pad left
pad_dpad_right: D-pad right
pad_left_up: L stick up
pad_left_down: L stick down
pad_left_left: L stick left
pad_left_right: L stick right
pad_right_up: R stick up
pad_right_down: R stick down
pad_right_left: R stick left
pad_right_right: R stick right

# Presets
controls_preset: Preset
controls_preset_about: Ready-made controls for one hand, the mouse alone or half a pad. Each can do everything, and leaves your other devices as they are.
controls_in_use: in use
controls_use: Use it
controls_switches_on: "Switches on: {assists}."
controls_trial: Keep it with its own button, or it is undone.

# Rebinding
controls_key: Keyboard
controls_mouse: Mouse
controls_pad: Gamepad
controls_about: Change, add or clear the button for any action. An action with none is in the quick menu.
controls_changes: "{count} changed"
controls_in_riding: Riding
controls_in_placing: Placing
controls_in_menu: Menus
controls_in_typing: Typing
controls_in_photo: Photo
controls_in_fighting: Fighting
controls_none: none
controls_options: Add, clear, reset
controls_add: Add another
controls_clear: Clear
controls_reset: Reset
controls_reset_all: Reset all buttons
controls_reset_all_about: Every key and button goes back to what the preset gives it.
controls_in_quick_menu: It has no button here, so it is in the quick menu.
controls_press_key: Press a key
controls_press_mouse: Click a button or roll the wheel
controls_press_pad: Press a button or push a stick
controls_press_long: Keep it down to make it a long press.
controls_press_wait: Wait to leave it as it is.
controls_taken_title: Already in use
controls_taken: "{input} is already used for “{other}”."
controls_swap: Swap them
controls_take: Use it here instead
controls_conflict: "{input} is also set for “{other}”. It does only “{winner}”."
controls_restored: The settings file leaves this without a button, so it keeps its usual one.
controls_unchanged: Nothing was changed
controls_needed: "“{action}” must keep a button, or you could be shut out of the menus."
controls_types: That key types a letter here. Choose one that does not, such as Tab or F3.

# Assists
settings_assists: Assists
setting_cruise_control: Cruise control
setting_cruise_control_about: You keep running after you let go, until you brake. On a bike, the pedals decide.
setting_follow_trail: Follow trails
setting_follow_trail_about: Steers along a trail and round trees while you do not. Nudge left or right before a fork to take it.
setting_automatic_camera: Auto camera
setting_automatic_camera_about: The camera looks into bends, draws back at speed and always comes round behind you.
setting_toggles: Toggles
setting_toggles_about: One press starts a run, a sprint or a guard, and another ends it. Long presses are also listed in the quick menu.
setting_pointer_steering: Mouse steering
setting_pointer_steering_about: Point left or right of the middle to steer. The bottom quarter of the window does not steer.
setting_reduced_motion: Reduced motion
setting_reduced_motion_about: No widening view at speed, sliding menus, shakes, turning models, flashes or drifting title.
setting_interface_scale: Interface size
setting_interface_scale_about: The size of the HUD and the menus. Each grows only as far as it fits the window.

# The remaining actions and inputs
action_back: Back
action_gear_up: Gear up
action_gear_down: Gear down
action_build: Build
action_pause: Pause
action_sprint: Sprint
action_jump: Jump
action_demolish: Demolish
action_previous_tab: Previous tab
action_next_tab: Next tab
action_erase: Erase
action_turn_left: Turn left
action_turn_right: Turn right
action_quick_save: Quick save
action_zoom_in: Zoom in
action_zoom_out: Zoom out
action_look_left: Look left
action_look_right: Look right
action_look_up: Look up
action_look_down: Look down
action_full_screen: Full screen
key_tab: Tab
key_ctrl: Ctrl
key_alt: Alt
key_capslock: Capslock
key_insert: Insert
key_delete: Delete
key_home: Home
key_end: End
key_pause: Pause
key_print: Print
key_menu: Menu
key_scrolllock: Scrolllock
key_numlock: Numlock
key_less: Less
key_num: Num {key}
mouse_wheel_up: Wheel up
mouse_wheel_down: Wheel down
pad_start: Start
