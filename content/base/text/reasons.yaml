# Why the game refuses something.
why_cannot: That cannot be done
why_busy: Finish what you are doing first
why_gone: That is no longer there
why_too_far: Too far away
why_lowest_gear: Already in the lowest gear
why_highest_gear: Already in the highest gear
why_still_growing: The {thing} is still coming back
why_none_left: No more of the {thing} may be built
why_no_village: You need a village first
why_short: Needs {count} more {good}
why_on_water: Nothing can be built on water
why_too_steep: The slope is too steep
why_unreachable: Nobody could get there
why_blocks_bridge: It would block the bridge
why_inside_village: Too close to the heart of {village}
why_outside_village: Outside the limits of {village}
why_in_the_way: The {thing} is in the way
why_on_you: You are standing there
why_own_door: Nobody could get to its door
why_seals_door: It would seal the door of the {thing}
why_shuts_you_in: It would shut you in
why_shuts_in: It would shut the {thing} in
why_permanent: The heart of {village} stays for good
