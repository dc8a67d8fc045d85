events_of: Events of {name}
events_add: Add an event
events_add_about: It goes where the playhead is. A double click on the timeline adds one too.
events_copy: Copy
events_copy_about: Puts a copy of this event at the playhead.
events_delete: Delete
events_earlier: Earlier
events_later: Later
events_empty: Nothing happens in this clip yet.
events_nothing_yet: Nothing yet
events_no_blow: No blow lands now. Work and attacks that use this clip need one.
events_too_many: A clip holds at most {count} events.
events_tried_on: Shown on
events_saved_own: Saving changes the clip in {pack}.
events_saved_model: Saving changes the model {name} in {pack}.
events_saved_patch: Saving writes a patch to {name} in {pack}.
events_advice: Click an event to change it, or double-click the timeline to add one. Choose another clip at the bottom right.
events_event: Event
events_set_off: See and hear it again
events_time: Time
events_time_about: From the start of the clip. It keeps its share of the clip if that is played faster or slower.
events_effect: Effect
events_effect_about: A burst of particles. Point at one in the list to see it.
events_sound: Sound
events_sound_about: Point at one in the list to hear it.
events_bone: Bone
events_bone_about: Where it happens. You can also click a joint on the figure.
events_none: None
events_no_bone: The ground
events_offset: Offset
events_offset_about: From the bone's joint, as the body stands at rest. It turns with the bone.
events_x: Left
events_y: Up
events_z: Ahead
events_hit: A blow lands
events_hit_about: Work is counted and damage is done at this moment, so it changes how the game plays.
events_step: A foot comes down
events_step_about: It makes the sound and dust of the ground, unless it has its own.
events_changed: The events of “{name}” have been changed on disk since you began.
events_blow_needed: No blow lands in “{names}” now, and work and attacks need one. Undo, or switch on “A blow lands” for an event.
events_error: "The pack would not load: {message}"
events_overridden: Another patch changes the events of “{name}” too, so they would not be as shown. Take that patch out first.
