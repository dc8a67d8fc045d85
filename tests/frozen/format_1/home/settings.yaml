format: 1
quality: medium
fullscreen: false
volume: 55
effects_volume: 100
ambience_volume: 100
music_volume: 10
look_speed: 140
invert_look: true
dead_zone: 12
rumble: true
reduced_motion: false
autosave_minutes: 7
interface_scale: 110
cruise_control: false
follow_trail: false
automatic_camera: false
toggles: true
pointer_steering: false
guidance: true
has_won_a_fight: true
difficulty: base:gentle
debug_view: false
packs:
  cider: false
preset: base:left_hand
keys:
  riding:
    jump: [x]
mouse:
  riding:
    sprint: [middle]
pad:
  riding:
    jump: [y]
