item_name: "{Thing}"
item_name_prefix: "{prefix} {thing}"
item_name_suffix: "{Thing} {suffix}"
item_name_prefix_suffix: "{prefix} {thing} {suffix}"

why_use_heal: Heals {count} health
why_use_refresh: Restores {count} stamina
why_use_permit: Grants a building permit

why_bag_full: Your bag is full
why_bag_empty: Your bag is empty
why_no_such_item: You no longer have that
why_already_worn: You are wearing the {thing} already
why_not_wearable: The {thing} cannot be worn
why_nothing_worn: You are wearing nothing there
why_no_use: The {thing} cannot be used up
why_out_cold: You are out cold, and will wake at home
why_not_hurt: You are not hurt
why_not_tired: You are not tired

why_open_chest: Open the {thing}
why_wind_chest: Wind up the {thing}
prompt_heave: Winding up the {thing}
chest_pedal_hard: Pedal hard, and keep it up
chest_sprint: Sprint to wind it hard
why_chest_empty: It is empty
why_only_at_night: The {thing} opens only at night, from {start}
why_only_between: The {thing} opens only from {start} to {end}
why_guarded: The {guard} is guarding it

found_better: Better than what you wear
found_worn: Now worn
found_no_room: Your bag is full, so it stays here
found_permit: "Blueprint: {Thing}"
found_permit_waits: A permit is waiting in the build menu
