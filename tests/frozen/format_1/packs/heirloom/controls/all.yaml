sticky_fingers:
  name: Sticky fingers
  description: One finger is enough.
  assists: {cruise_control: true, toggles: true}
  keys: {riding: {forward: i, brake: [k, long j], interact: o, quick_menu: tab}, menu: {confirm: enter, back: escape}}
