action_todays_ride: Today's ride
why_ride_under_way: You are on today's ride already
why_no_trails: There are no trails here to lay a ride on

why_leg_warm_up: Warm up
why_leg_cool_down: Cool down
why_leg_spin_line: Spin along the level
why_leg_gather: Gather
why_leg_gather_line: "{Thing} on the trail ahead"
why_leg_search_line: Follow the trail, and see what turns up
why_leg_climb: Push for the gate
why_leg_climb_line: "{count} m still to climb"
why_leg_dash: Dash for the gate
why_leg_dash_line: Keep the pressure on
why_leg_chase: Give chase
why_leg_chase_line: Sprint after the {thing} until it tires
why_leg_home: Head for home
why_leg_home_line: The last leg
why_leg_overtime_line: The work is done. Roll home as you like.
why_leg_turn_line: Turn round at the marker

workout_part_warm_up: Warm-up
workout_part_steady: Steady
workout_part_recover: Recover
workout_part_climb: Climb
workout_part_chase: Chase
workout_part_all_out: All out
workout_part_free: Free ride
workout_part_cool_down: Cool-down

workout_length: Length
workout_minutes: "{count} min"
workout_hold: Hold power
workout_hold_about: The trainer holds each interval's power, whatever the slope or gear.
workout_on: "On"
workout_off: "Off"
workout_start: Set off
workout_game_tab: Workouts
workout_files_tab: Your files
workout_no_files: "Put .zwo workouts in {folder}, and they will be here."
workout_bad_file: Cannot be read
workout_to_ride: to ride
workout_about_far: or so
workout_climbing: of climbing
workout_by_hand: "With no bike: cruise on the easy parts, and sprint in bursts on the hard ones."

workout_under_way: "{name}: {time} to go. Ending early keeps all that you have earned."
workout_ride_on: Ride on
workout_end: End it here

workout_target_watts: "{low}–{high} W"
workout_target_watts_from: "{low} W or more"
workout_target_share: "{low}–{high} %"
workout_target_share_from: "{low} % or more"
workout_target_any: As you like
workout_target_bursts: Sprint in bursts
workout_target_cruise: Cruise the trail
workout_in_zone: In the zone
workout_harder: A little harder
workout_easier: Ease off
workout_sprint: Sprint!
workout_breathe: Catch your breath
workout_to_trail: Finding a new way
workout_resting: The clock waits
workout_done: Well ridden!
workout_next: "Next: {part} {time}"
workout_next_home: "Next: home"
workout_left: "{time} left"

workout_finished_home: Home again!
workout_finished: Well ridden!
workout_ridden: ridden
workout_in_zone_share: in the zone
workout_percent: "{count} %"
workout_distance: round the valley
workout_errands: "Finds: {finds} · Gates: {gates} · Mounts caught: {catches}"
workout_earned: You bring back
workout_calibrate: If the targets felt wrong, calibrate under Bike in the pause menu.
