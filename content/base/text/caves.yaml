why_underground: Not in a cave. Ride out first
note_underground: not in a cave
why_leg_underground: Today's ride
why_leg_underground_line: The clock runs on. Ride out for a new route

why_cave_title: Clear the cave
why_cave_foe: Beat the {thing}
why_cave_shoo: Shoo off the {thing}
why_cave_chest: Open the {thing}
why_cave_stirring: Wait and see what stirs
why_cave_leave: Cleared. Ride out
why_cave_leave_bonus: Cleared. Ride out, and come back later for the {thing}
