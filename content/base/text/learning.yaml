# Learning a USB device
learn_title: "Learning {name}"
learn_waiting: Plug it in
learn_waiting_about: Learning begins as soon as it answers.
learn_rest: Keep still
learn_rest_about: Stop the pedals, and leave its buttons and handlebars alone.
learn_gentle: Pedal gently
learn_gentle_about: Slowly and evenly, as on a quiet lane.
learn_hard: Pedal hard
learn_hard_about: Clearly faster, and evenly. There is no need to sprint.
learn_stop: Now stop
learn_stop_about: Let the pedals and the flywheel come to rest.
learn_thinking: One moment
learn_thinking_about: You can ease off now.
learn_step_rest: Rest
learn_step_gentle: Gently
learn_step_hard: Hard
learn_active: It is sending
learn_quiet: It is quiet
learn_learned: Got it
learn_found_turns: It seems to count each turn of the pedals. Pedal, and check that this is your cadence.
learn_found_level: It tells how fast you go, but not in any known unit, so your effort is an estimate. Pedal to try it.
learn_found_key: It only tells whether you are pedalling, so you will ride at a steady pace. Pedal to try it.
learn_rpm: "{count} rpm"
learn_share: "{count} % of hard"
learn_pedalling: Pedalling
learn_still: At rest
learn_mutes: "Its pedals also press {keys}, which the game will ignore while it is plugged in."
learn_failed: The pedals could not be found
learn_silent: It sent nothing at all. It may not be your bike, or its sensor may be loose.
learn_unchanged: Nothing that it sent changed as you pedalled. It may not be your bike, or its sensor may be loose.
learn_restless: It seemed to be turning during the rest. Let the flywheel stop, and try again.
learn_no_harder: Gentle and hard looked the same. Try again, more slowly at first and then much faster.
learn_unclear: Something changed, but not steadily with the pedals. Keep each pace even, and leave its buttons and handlebars alone.
learn_use: Use it
learn_again: Try again
learn_not_cadence: Not my cadence
learn_not_kept: "What was learned could not be saved ({trouble}), and lasts until the game closes"
learn_is_cadence: It is my cadence
learn_bad_profile: "A USB device's profile is left out: {problem}"
