mount_catch: Catch the {thing}
mount_or_jump: or jump on
mount_chase: "{Thing}: sprint to tire it"
mount_chase_pedals: "{Thing}: pedal hard to tire it"
mount_chase_watts: "{Thing}: push {count} W to tire it"
mount_tiring: "{Thing}: it is tiring!"
mount_winded: "{Thing}: winded. Get close!"
mount_dismount: Dismount
mount_slow: "Slow going: {ground}"
mount_restless: Tired, and hard to steer
mount_caught: "You caught the {thing}!"
mount_threw: The {thing} has had enough, and throws you off

why_mounted: Dismount first to build, gather or fight
note_mounted: dismount first
why_too_fresh: "The {thing} is too fresh to catch: sprint after it"
