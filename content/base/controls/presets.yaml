# "long" before a name is that button held for a moment. Whatever a preset leaves out is in the quick menu.
# While a foe is near, "fighting" borrows its buttons from "riding", and the others go on working.

standard:
  name: Standard
  description: Both hands, on the keyboard and mouse or on a gamepad.
  keys:
    riding:
      <<:
        - &wasd {forward: w, brake: s, left: a, right: d}
        - &arrows_look {look_left: left, look_right: right, look_up: up, look_down: down}
        - &standard_always {quick_menu: [c, f1], quick_save: f5, full_screen: f11}
      sprint: shift
      jump: space
      interact: [e, enter]
      inspect: f
      send: g
      village: v
      journal: j
      bag: i
      todays_ride: t
      map: m
      demolish: [x, delete]
      build: [b, tab]
      gear_down: q
      gear_up: r
      zoom_in: pageup
      zoom_out: pagedown
      photo: f2
      console: grave
      pause: [escape, p]
    fighting: &left_fight {attack: space, block: q, break: r}
    placing:
      <<: [*wasd, *standard_always]
      look_left: left
      look_right: right
      turn_left: q
      turn_right: r
      zoom_in: [up, pageup]
      zoom_out: [down, pagedown]
      confirm: [e, enter, space]
      back: [escape, backspace]
      pause: p
    menu:
      <<:
        - &arrows_step {menu_up: up, menu_down: down, menu_left: left, menu_right: right}
        - *standard_always
      previous_tab: [q, pageup]
      next_tab: [r, pagedown, tab]
      confirm: [enter, e, space]
      extra: x
      back: [escape, backspace]
      build: b
      journal: j
      bag: i
      map: m
      pause: p
    photo:
      <<: [*wasd, *arrows_look]
      zoom_in: pageup
      zoom_out: pagedown
      turn_left: q
      turn_right: r
      confirm: [e, enter, space]
      back: [escape, backspace, f2]
      quick_menu: [c, f1]
      full_screen: f11
    typing:
      <<: *arrows_step
      erase: backspace
      submit: enter
      complete: tab
      back: escape
      quick_menu: f1
      full_screen: f11
  mouse:
    riding: {zoom_in: wheel_up, zoom_out: wheel_down, quick_menu: middle}
    fighting: {attack: left, block: right, break: [forward, back]}
    placing: {turn_left: wheel_up, turn_right: wheel_down, confirm: left, back: right, quick_menu: middle}
    menu: {menu_up: wheel_up, menu_down: wheel_down, back: right, quick_menu: middle}
    photo: {zoom_in: wheel_up, zoom_out: wheel_down, back: right, quick_menu: middle}
    typing: {menu_up: wheel_up, menu_down: wheel_down, back: right, quick_menu: middle}
  pad:
    riding:
      <<:
        - &left_stick {forward: left_up, brake: left_down, left: left_left, right: left_right}
        - &stick_look {look_left: right_left, look_right: right_right, look_up: right_up, look_down: right_down}
      sprint: [b, ls]
      jump: x
      interact: a
      inspect: lt
      send: rt
      demolish: dpad_down
      build: y
      gear_down: lb
      gear_up: rb
      zoom_in: dpad_right
      zoom_out: dpad_left
      photo: rs
      pause: start
      quick_save: view
      quick_menu: dpad_up
    fighting: {attack: x, block: [lb, lt], break: [rb, y]}
    placing:
      <<: *left_stick
      look_left: right_left
      look_right: right_right
      turn_left: [lb, lt]
      turn_right: [rb, rt]
      zoom_in: dpad_up
      zoom_out: dpad_down
      confirm: a
      back: b
      pause: start
      quick_save: view
      quick_menu: y
    menu:
      <<: &triggers
        {menu_up: [lt, dpad_up], menu_down: [rt, dpad_down], menu_left: dpad_left, menu_right: dpad_right}
      previous_tab: lb
      next_tab: rb
      confirm: a
      extra: x
      back: b
      build: y
      pause: start
      quick_save: view
      quick_menu: rs
    photo:
      <<: [*left_stick, *stick_look]
      zoom_in: dpad_right
      zoom_out: dpad_left
      turn_left: lb
      turn_right: rb
      confirm: a
      back: [b, start, rs]
      quick_menu: y
    typing:
      <<: *triggers
      confirm: a
      erase: x
      submit: [start, y]
      back: b
      quick_menu: rs

left_hand:
  name: Left hand only
  description: Everything lies round W, A, S and D, menus included.
  assists: &one_handed {cruise_control: true, follow_trail: true, automatic_camera: true, toggles: true}
  keys:
    riding:
      <<:
        - *wasd
        - &left_look {look_left: 1, look_right: 2, zoom_in: 3, zoom_out: 4}
      sprint: shift
      jump: space
      interact: e
      inspect: t
      send: g
      village: v
      bag: z
      demolish: x
      build: [f, tab]
      gear_down: q
      gear_up: r
      photo: f2
      pause: escape
      quick_save: f5
      quick_menu: c
    fighting: *left_fight
    placing:
      <<:
        - *wasd
        - *left_look
        - &left_aim {turn_left: q, turn_right: r, confirm: [e, space], back: escape, quick_menu: c}
      quick_save: f5
    menu:
      menu_up: w
      menu_down: s
      menu_left: a
      menu_right: d
      previous_tab: q
      next_tab: [r, tab]
      confirm: [e, space]
      extra: x
      back: escape
      build: f
      bag: z
      quick_save: f5
      quick_menu: c
    photo:
      <<: [*wasd, *left_look, *left_aim]
      look_up: t
      look_down: g
    typing: {erase: [ctrl, backspace], submit: [tab, enter], back: escape, quick_menu: f1}

right_hand:
  name: Right hand only
  description: The arrows ride and work the menus. Everything else lies round Enter.
  assists: *one_handed
  keys:
    riding:
      <<:
        - &arrows_move {forward: up, brake: down, left: left, right: right}
        - &right_look {look_left: bracketleft, look_right: bracketright, zoom_in: equal, zoom_out: minus}
      sprint: shift
      jump: ctrl
      interact: enter
      inspect: i
      send: k
      demolish: delete
      build: [l, home]
      gear_down: [comma, pagedown]
      gear_up: [period, pageup]
      photo: o
      pause: [backspace, p]
      quick_menu: [slash, end]
      full_screen: f11
    fighting: {attack: ctrl, block: [comma, pagedown], break: [period, pageup]}
    placing:
      <<:
        - *arrows_move
        - *right_look
        - &right_aim
          {turn_left: [comma, pagedown], turn_right: [period, pageup], confirm: enter, back: backspace, quick_menu: [slash, end]}
      pause: p
    menu:
      <<: *arrows_step
      previous_tab: [comma, pageup]
      next_tab: [period, pagedown]
      confirm: enter
      extra: [k, delete]
      back: backspace
      build: [l, home]
      pause: p
      quick_menu: [slash, end]
      full_screen: f11
    photo:
      <<: [*arrows_move, *right_look, *right_aim]
      look_up: i
      look_down: k
    typing:
      <<: *arrows_step
      confirm: ctrl
      erase: backspace
      submit: enter
      back: delete
      quick_menu: end

mouse_only:
  name: Mouse only
  description: Roll the wheel to set off and to stop, and point left or right of the middle to steer. Every hint can be clicked.
  assists: {<<: *one_handed, pointer_steering: true}
  mouse:
    riding:
      forward: wheel_up
      brake: [wheel_down, long right]
      interact: left
      build: long left
      jump: middle
      gear_down: back
      gear_up: forward
      quick_menu: right
    fighting: {attack: left, block: right, break: [middle, forward], quick_menu: [long middle, back]}
    placing: {turn_left: wheel_up, turn_right: wheel_down, confirm: left, back: right, quick_menu: [long right, middle]}
    menu: {menu_up: wheel_up, menu_down: wheel_down, back: right, quick_menu: [long right, middle]}
    photo: {zoom_in: wheel_up, zoom_out: wheel_down, forward: long left, brake: long right, confirm: left, quick_menu: right}
    typing: {menu_up: wheel_up, menu_down: wheel_down, back: right, quick_menu: [long right, middle]}

left_half_pad:
  name: Left half of a pad
  description: The stick rides and the d-pad works the menus. LB chooses and LT goes back.
  assists: *one_handed
  pad:
    riding:
      <<: *left_stick
      interact: lb
      demolish: long lb
      jump: lt
      sprint: ls
      gear_up: dpad_up
      gear_down: dpad_down
      build: dpad_left
      quick_menu: dpad_right
      pause: view
      quick_save: long view
    fighting: {attack: lb, block: lt, break: [dpad_up, dpad_down, dpad_left]}
    placing:
      <<:
        - *left_stick
        - &dpad_aim
          {turn_left: dpad_left, turn_right: dpad_right, zoom_in: dpad_up, zoom_out: dpad_down, confirm: lb, back: lt, quick_menu: view}
    menu:
      <<: &dpad_step
        {menu_up: dpad_up, menu_down: dpad_down, menu_left: dpad_left, menu_right: dpad_right, confirm: lb, back: lt}
      previous_tab: long lt
      next_tab: long lb
      extra: ls
      quick_menu: view
    photo:
      <<: *dpad_aim
      forward: left_up
      brake: left_down
      look_left: left_left
      look_right: left_right
    typing:
      <<: *dpad_step
      erase: lt
      back: long lt
      submit: view
      quick_menu: ls

right_half_pad:
  name: Right half of a pad
  description: The stick rides and works the menus. A chooses and B goes back.
  assists: *one_handed
  pad:
    riding:
      <<: &right_stick {forward: right_up, brake: right_down, left: right_left, right: right_right}
      interact: a
      demolish: long a
      jump: x
      sprint: rs
      gear_up: rb
      gear_down: rt
      build: y
      quick_menu: b
      pause: start
      quick_save: long start
    fighting: {attack: [rb, x], block: rt, break: y}
    placing:
      <<:
        - *right_stick
        - &face_aim
          {turn_left: rt, turn_right: rb, zoom_in: x, zoom_out: y, confirm: a, back: b, quick_menu: start}
    menu:
      <<: &stick_step
        {menu_up: right_up, menu_down: right_down, menu_left: right_left, menu_right: right_right, confirm: a, back: b, quick_menu: rs}
      previous_tab: rt
      next_tab: rb
      extra: x
      build: y
      pause: start
    photo:
      <<: *face_aim
      forward: right_up
      brake: right_down
      look_left: right_left
      look_right: right_right
    typing:
      <<: *stick_step
      erase: x
      submit: [start, y]
