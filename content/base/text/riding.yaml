# The bike while playing: the HUD, and losing and finding it.
menu_bike: Bike
menu_rides: Rides
end_ride: End the ride
ride_too_short: That ride was too short to keep
bike_none: not set up
bike_waiting: waiting for it
bike_connected: "{name} connected"
bike_sought: "Looking for {name}. Turn the pedals to wake it, or choose it under Bike in the pause menu."
bike_dropped: "{name} disconnected"
lost_title: The bike has gone quiet
lost_about: "{name} is not answering. Turn the pedals to wake it, and check its power and any cable. Your ride goes on as soon as it is back."
lost_set_up: Bike set-up
lost_go_on: Go on without it
household_damaged_title: Your bike set-up could not be read
household_not_kept: "The bike set-up could not be saved: {trouble}"
hud_rpm: rpm
hud_watts: watts
hud_watts_estimated: est. watts
hud_bpm: bpm · zone {zone}
hud_zone: "% · zone {zone}"
hud_resting: Resting
coach_stuck: No way through. Keep steering to turn round.
coach_calibrate: Is that too hard? The game is only guessing your strength. Pause, and calibrate under Bike.
hud_gear: Gear {gear}/{count}
hud_slope: "{count} %"
hud_holding: Holding {count} W
hud_banked: Banked {time}
hud_boost: Boost {time}
hud_simulated: Simulated rider
hud_waiting: Waiting for {name}
work_pedal_harder: Pedal harder to work faster
bank_spent: Banked effort saves {count} s of building
