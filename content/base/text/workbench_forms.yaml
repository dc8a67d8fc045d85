# A text called field_ and a key is the label of every field with that key. Other labels are made from the keys.
form_add: Add
form_add_part: Add a part
form_choose: Choose…
form_unset: Not set
form_nothing: None
form_more: "{count} more settings"
form_fewer: Fewer settings
form_other: Something else…
form_other_color: Another colour…
form_color_code: "A colour such as #b5503c"
form_new_key: "{label}: new entry ({way})"
form_taken: "{text} is there already."
form_remove: Remove
form_reset: Back to the usual value
form_up: Move up
form_way: Give it in another way
form_way_choice: From a list
form_way_number: A number
form_way_text: Text
form_way_truth: On or off
form_way_duration: A length of time
form_way_clock_time: A time of day
form_way_row: "{count} values"
form_way_list: Several
form_way_map: A table
form_unit: Unit
form_unit_s: Seconds
form_unit_min: Minutes
form_unit_h: Hours on the game's clock
form_unit_d: Days on the game's clock
field_one: In a sentence
field_as: Remember as
field_via: By way of
field_color: Colour
field_colors: Colours
field_name: Name
field_description: Description
form_near: Named here
form_elsewhere: Used elsewhere
