# Why a device or a way of reaching one cannot be used, and what to do. These are also printed by the commands.
trouble_absent: It does not answer. Check its cable or battery, bring it closer, and turn the pedals to wake it.
trouble_busy: Something else is using it. Close any other training app, on this computer and on phones and watches nearby.
trouble_forbidden: This computer does not let the game use it. Run “ecs-village doctor” in a terminal to see how to allow it.
trouble_silent: It connects, but tells nothing that the game can read. Switch it off and on, and look in its own menu for a setting called FTMS or Bluetooth.
trouble_no_bluetooth: This computer has no Bluetooth that the game can use. Plug in a Bluetooth adapter, or connect the bike by USB.
trouble_bluetooth_off: Bluetooth is switched off. Switch it on in this computer's settings.
trouble_no_usb: The game cannot reach USB devices on this computer. Run “ecs-village doctor” in a terminal to see why.

# The same, in a word or two
setup_state_absent: No answer
setup_state_busy: Busy
setup_state_forbidden: Not allowed
setup_state_silent: Unreadable
setup_state_no_bluetooth: No Bluetooth
setup_state_bluetooth_off: Bluetooth is off
setup_state_no_usb: No USB
setup_state_connected: Connected
setup_state_connecting: Connecting
setup_state_gone: Gone

# What a device is
setup_sort_power_meter: Power meter
setup_sort_bike: Bike or trainer
setup_sort_concept2: Concept2
setup_sort_speed_cadence: Sensor
setup_sort_learned: USB bike
setup_sort_heart: Heart rate
setup_sort_unknown: USB device
setup_sort_demo: Simulated rider
setup_about_power_meter: A power meter, which measures how hard you pedal.
setup_about_bike: An exercise bike or a trainer.
setup_about_concept2: A Concept2 monitor.
setup_about_speed_cadence: A sensor that counts turns of the pedals or the wheel. Your power will be estimated.
setup_about_learned: A USB device that the game has learned to read.
setup_about_heart: A heart-rate strap or watch. It goes with a bike, and cannot move you by itself.
setup_about_unknown: If this is your bike, the game can learn to read it while you rest, pedal gently and pedal hard.
setup_about_demo: Pedals by itself, to try the game without a bike. Its rides are marked as simulated, and real devices are ignored meanwhile.

# The set-up screen
setup_title: Bike set-up
setup_tab_devices: Devices
setup_tab_effort: Effort
setup_tab_trainer: Trainer
setup_tab_riders: Riders
setup_looking: Looking for your bike
setup_looking_about: |-
  1. Switch it on, or plug in its USB cable.
  2. Turn the pedals to wake it.
  3. Close any app that is connected to it.
  It will appear in this list. There is no need to pair it in the computer's settings.
setup_looking_long: Still nothing? A USB bike may be under “Other USB devices”. Or run “ecs-village doctor”.
setup_pick: Choose your bike below
setup_pick_about: Choose it from the list to connect. Add any sensors and a heart-rate strap too, and the game takes each number from the best one.
setup_to_list: Go to the list
setup_waiting: Waiting for your bike
setup_waiting_about: Turn the pedals to wake it. It connects by itself, now and whenever the game starts.
setup_ready: Ready to ride
setup_ready_about: Pedal, and the numbers below should move. Add a heart-rate strap or another sensor if you have one, or choose Done.
setup_ready_remembered: Your devices will connect by themselves next time.
setup_ready_uncalibrated: "{name} is not calibrated yet: see the Effort tab."
setup_connect: Connect
setup_connecting_about: Turn the pedals to keep it awake.
setup_gone_about: It can no longer be seen. Wake it, or plug it in again.
setup_too_many: The game cannot remember more devices. Forget one first.
setup_options: Options
setup_supplies: "The game takes {values} from it."
setup_and: "{first} and {second}"
setup_supplies_nothing: The game takes nothing from it at the moment.
setup_feels_hills: It lets you feel the hills.
setup_holds_power: It can hold a power, but cannot follow the hills.
setup_no_hills: The game cannot set its resistance.
setup_udev: "Or save this, on one line, as {file}, and plug the device in again:"
setup_forget: Forget
setup_forget_about: Disconnects it, and stops looking for it when the game starts. You can choose it again at any time.
setup_forgotten: "{name} is forgotten"
setup_stop: Stop
setup_try: Try it
setup_factor: Power correction
setup_factor_about: If this device reads higher or lower than a meter that you trust, correct it here. Every reading of its power is scaled by this.
setup_learn: Learn
setup_learn_again: Learn it again
setup_learn_again_about: If its numbers are wrong, let the game watch it again while you rest, pedal gently and pedal hard.
setup_other_usb: Other USB devices
setup_other_usb_about: Most of these are mice and keyboards. If your bike has a USB cable and is not in this list, pick it here and the game will learn to read it.
setup_other_usb_none: Plug in your bike's USB cable, and it will appear here.
setup_show: Show

# Live numbers
setup_value_power_w: power
setup_value_cadence_rpm: cadence
setup_value_speed_kmh: speed
setup_value_hr_bpm: heart rate
setup_value_level: a rough guess at your effort
setup_unit_power_w: watts
setup_unit_cadence_rpm: rpm
setup_unit_speed_kmh: km/h
setup_unit_hr_bpm: bpm
setup_amount_power_w: "{count} W"
setup_amount_cadence_rpm: "{count} rpm"
setup_amount_speed_kmh: "{count} km/h"
setup_amount_hr_bpm: "{count} bpm"
setup_estimated: estimated
setup_numbers_none: Your numbers will appear here
setup_numbers_own: From this device
setup_numbers_effort: "Effort: {count} % of your threshold"
setup_numbers_simulated: "Simulated rider · effort {count} %"

# A rider's settings
setup_for: "Set for {name}. Each rider has their own."
setup_threshold_w: Threshold power
setup_threshold_w_about: The most that you could keep up for about an hour, also called FTP. Your speed follows your share of it, so everyone plays the same game. Lower it to make riding easier.
setup_threshold_rpm: Threshold cadence
setup_threshold_rpm_about: Your bike tells cadence but no power. This is the fastest that you could pedal for about an hour at your usual resistance. Lower it to make riding easier.
setup_threshold_kmh: Threshold speed
setup_threshold_kmh_about: Your bike tells only speed. This is the most that you could keep up for about an hour at your usual resistance. Lower it to make riding easier.
setup_max_hr_bpm: Highest heart rate
setup_max_hr_bpm_about: Sets your five heart-rate zones. If you do not know it, 220 minus your age is a rough guess.
setup_effort_from: Effort from
setup_effort_from_about: "Pedals: your speed follows how hard you pedal, at once. Heart: while you pedal, it follows your heart-rate zone, which takes a minute to catch up and needs a strap."
setup_effort_from_pedals: Pedals
setup_effort_from_heart: Heart
setup_difficulty: Hill difficulty
setup_difficulty_about: How much of a hill's slope your trainer gives you. Half suits most people. At zero, the whole valley feels flat.
setup_steepest: Steepest grade
setup_steepest_about: Your trainer is never set steeper than this, whatever the hill and the gear.
setup_hold_power: Hold a power
setup_hold_power_about: For a steady workout, also called ERG. Your trainer holds you at this share of your threshold however fast you pedal, in place of following the hills.
setup_holding: "That is {count} W for {name}."
setup_no_trainer: No connected device can do this.
setup_out_of_range: "Type a number from {least} to {most}"

# Riders
setup_first_rider: Rider
setup_riding: Riding
setup_switch: Ride as this rider
setup_rider_about: "Threshold {threshold}\nHighest heart rate {heart}"
setup_rider_calibrated: Calibrated.
setup_rider_uncalibrated: Not calibrated yet, so the threshold is a guess.
setup_zone: "Zone {number}"
setup_span: "{low}–{high}"
setup_span_open: "over {low}"
setup_rider_now: "{name} is riding"
setup_add_rider: Add a rider
setup_add_rider_about: Everyone who uses the bike can have their own threshold, settings and history of rides.
setup_too_many_riders: There is no room for more riders.
setup_name_title: What is the rider's name?
setup_name_suggested: "Rider {number}"
setup_name_taken: "There is already a rider called {name}"
setup_rename: Rename
setup_remove: Remove
setup_rename_or_remove: Rename or remove
setup_only_rider: The only rider
setup_remove_title: "Remove {name}?"
setup_remove_about: Their threshold and settings will be lost. The files of their rides are kept.
setup_keep_rider: Keep this rider

# Calibration
calibration_title: Calibrate
calibration_note: 3 minutes
calibration_about: Three minutes of pedalling by feel, with no sprint, so that the game fits you. A beginner and an athlete who work equally hard then ride equally fast.
calibration_needs_bike: Connect a bike first, and turn its pedals.
calibration_offer_title: "Fit the game to {name}?"
calibration_now: Calibrate now
calibration_type: I know my threshold
calibration_later: Later
calibration_safety: Stop at once if you feel unwell, dizzy or in pain.
calibration_stage_warm: Warm up
calibration_stage_warm_about: Pedal easily, so that you could sing.
calibration_stage_build: Pick up the pace
calibration_stage_build_about: Work up to a pace that you could just keep for half an hour.
calibration_stage_hold: Hold it there
calibration_stage_hold_about: "Firm and steady: you can say a few words, but not chat."
calibration_begin: Start pedalling when you are ready
calibration_waiting: The clock is waiting for you to pedal
calibration_lost: The clock is waiting for your bike to connect
calibration_knob: Use the resistance that you mean to play at.
calibration_resistance: "Resistance {count}"
calibration_result_title: "Your threshold is {threshold}"
calibration_result: "You held {held}, and could keep up a little less for an hour. If riding feels too hard or too easy, change it in the Effort tab."
calibration_result_limit: "You held {held}, which is beyond what the game expects, so this is the nearest that it allows. Check the bike's numbers if that seems wrong."
calibration_result_estimate: Your bike measures no power, so the watts shown are estimates. Calibrate again if you change its resistance.
calibration_result_simulated: That was the simulated rider, so your own threshold stays as it is.
calibration_accept: Use it
calibration_again: Try again
calibration_kept: "{name} is calibrated"
calibration_nothing_title: Nothing to calibrate
calibration_nothing: This device gives only an estimate, which was fitted to you when the game learned it. To make riding easier or harder, learn it again.
