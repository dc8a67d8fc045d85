why_goal: "Goal: {Thing}"
why_goal_have: "{have} of {cost} {good}"
why_goal_ready: Ready to build
why_marker: Your marker
why_marker_line: Ride there
landmark_found: "You found {name}! That is {count} of {total}."
viewpoint_found: "{name}: what a view! Your map has grown."
action_map: Map
east_letter: E
south_letter: S
west_letter: W
map_title: Map
map_explored: "{count}% explored"
map_landmarks: "{count} of {total} sights found"
map_you: You
map_village: Village
map_landmark: Landmark
map_viewpoint: Viewpoint
map_unfound: Not yet visited
map_flag: Flag
map_mount: Mount
map_marker: Your marker
map_ride: Today's ride
map_lesson: First steps
map_quest: Quest
map_goal: Goal
map_rank: Next rank
map_set_marker: Set marker
map_clear_marker: Remove marker
map_next_place: Next place
map_here: This spot
map_by_mouse: Click to set or remove your marker, and drag to move
map_cave: Next in the cave
map_mouth: Cave
map_trader: Trader
map_exit: Way out
map_chest: Chest
map_foe: Foe
cave_count: "{count} of {total}"
cave_cleared_title: Cave cleared!
cave_cleared_points: "+{count} points"
