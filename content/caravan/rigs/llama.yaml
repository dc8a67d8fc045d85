# The horse's skeleton, with a taller neck and a higher tail. Its clips still fit, since bones go by name.
llama:
  extends: four_legs
  seat: [0, 1.55, -0.05]
  bones:
    head: {at: [0, 2.1, 0.74]}
    tail: {at: [0, 1.42, -0.74]}
