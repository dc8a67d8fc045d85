# An offer pulls with its desire's level squared, times the weight, times the factor for the hour.
food:
  label: Food
  name: something to eat
  thought: I am so hungry…
  icon: icon_food
  rises_in: 19h
  weight: 1.7
  vital: true
  hours: {"05:00": 0.2, "06:00": 2, "08:00": 2, "09:00": 0.6, "11:45": 0.6, "12:15": 3, "13:15": 3, "13:45": 0.8,
          "17:30": 0.9, "18:15": 3.5, "21:30": 3.5, "23:00": 0.4}

rest:
  label: Rest
  name: a rest
  thought: I can hardly keep my eyes open…
  icon: icon_rest
  rises_in: 24h
  weight: 2
  least: 0.4
  vital: true
  hours: {"05:00": 4, "06:00": 0.08, "21:00": 0.1, "22:00": 0.4, "22:45": 4}

warmth:
  label: Warmth
  name: to get warm
  thought: A fire would be nice…
  icon: icon_warmth
  rises_in: 1d
  hours: {"06:00": 0.4, "09:00": 0.1, "17:30": 0.2, "19:00": 1.6, "22:00": 1.6}

company:
  label: Company
  name: company
  thought: I could do with a chat…
  icon: icon_company
  rises_in: 12h
  least: 0.2
  hours: {"07:00": 0.4, "12:00": 0.4, "12:45": 0.9, "13:30": 0.4, "17:30": 0.5, "18:30": 1.3, "22:00": 1.3}

fun:
  label: Fun
  name: some fun
  thought: All work and no play…
  icon: icon_fun
  rises_in: 20h
  least: 0.25
  hours: {"07:00": 0.35, "17:30": 0.4, "18:30": 1.1, "22:00": 1.1}

work:
  label: Work
  name: something to do
  thought: Is there nothing to do?
  icon: icon_work
  rises_in: 4h
  least: 0.75
  weight: 1.2
  work: true
  hours: {"06:00": 0, "07:00": 1, "12:00": 1, "12:20": 0.4, "12:50": 0.4, "13:10": 1, "17:45": 1, "18:45": 0}
