viewer_things: Things in {pack}
viewer_models: Models in {pack}
viewer_loose: Files not used yet
viewer_add: Make it a model?
viewer_add_about: Nothing names {file}, so the game does not load it. This adds a model called “{name}” to {pack}.
viewer_add_it: Add it
viewer_not_added: It cannot be used
viewer_loading: Reading the packs…
viewer_odd_size: Its file may not be in metres. Give the model a “height”.
viewer_for_rig: For {rig}
viewer_for_any: For any rig
viewer_usually_held: Tools and loads
viewer_other_models: Other models
viewer_nothing: Nothing
viewer_seconds: "{seconds} s"
viewer_time: "{now} / {length} s"
viewer_speed: "{percent}%"
viewer_play: Play or pause
viewer_step_back: One frame back
viewer_step_on: One frame on
viewer_back: Step back
viewer_on: Step on
viewer_event_hit: A blow lands
viewer_event_step: A foot comes down
viewer_event_effect: effect {name}
viewer_event_sound: sound {name}
viewer_event_bone: at {name}
viewer_edit_events: Edit events
viewer_frame: Fit in view
viewer_gone: No pack has “{name}” now. It comes back when its file does.
viewer_clip: Clip
viewer_at_rest: At rest
viewer_played_by: Played by
viewer_holding: Holding
viewer_triangles: "{model}: {count} triangles"
viewer_size: "{wide} wide, {tall} tall, {deep} m deep"
viewer_detail: Detail
viewer_detail_about: The game draws a model with fewer triangles as it gets further off.
viewer_spot: Which
viewer_all_spots: All
viewer_level_0: Near
viewer_level_1: Middle
viewer_level_2: Far
viewer_hour: Time
viewer_built: Building
viewer_stage: Stage {at} of {of}
viewer_finished: Finished
viewer_state: State
viewer_ground: Ground
viewer_another: Another look
viewer_show: Show
viewer_door: Door
viewer_indoors: "{name} (indoors)"
viewer_footprint: Footprint
viewer_footprint_about: Gold is the ground that it takes up, red what is solid, and blue the doorstep.
viewer_spots: Spots
viewer_spots_about: Where villagers stand to use it, and the way that they step in.
viewer_bones: Bones
viewer_bones_about: Point at a joint to see its name.
viewer_rider: A rider, for scale
viewer_rider_about: The player's own figure stands beside it.
