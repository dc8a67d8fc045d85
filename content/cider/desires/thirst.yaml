# `rises_in` gives it to everyone. It is not `vital`, so going without is a grumble and nobody leaves over it.
thirst:
  label: Thirst
  name: a cool drink
  thought: My throat is as dry as chaff…
  icon: cider_jug
  rises_in: 36h
  weight: 0.6
  hours: {"07:00": 0.2, "12:00": 1.2, "17:00": 1.2, "19:00": 2, "22:00": 0.5}
