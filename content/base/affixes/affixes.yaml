# Fighting
keen: {name: Keen, place: prefix, slots: [weapon], stats: {damage: [1, 3]}, weight: 2}
quick: {name: Quick, place: prefix, slots: [weapon, hands], stats: {attack_speed: [0.05, 0.12]}}
balanced: {name: Balanced, place: prefix, slots: [weapon, hands], stats: {attack_cost: [-0.16, -0.08]}}
far_reaching: {name: Far-reaching, place: prefix, slots: [weapon], stats: {reach: [0.2, 0.4]}}
sturdy: {name: Sturdy, place: prefix, slots: [shield, head, body, hands, feet], stats: {armor: [3, 7]}, weight: 1.5}
braced: {name: Braced, place: prefix, slots: [shield], stats: {block_cost: [-0.15, -0.08]}, weight: 2}
hearty: {name: Hearty, place: prefix, slots: [shield, head, body, charm], stats: {health: [5, 12]}}
reckless: {name: Reckless, place: prefix, slots: [weapon], stats: {damage: [3, 5], armor: [-12, -8]}, weight: 0.5}
of_the_ox: {name: of the Ox, place: suffix, slots: [shield, body, feet, charm], stats: {stamina: [6, 14]}}
of_the_ram: {name: of the Ram, place: suffix, slots: [weapon, shield, head], stats: {stagger: [0.1, 0.25]}}
of_the_hawk: {name: of the Hawk, place: suffix, slots: [weapon, head, hands, charm], stats: {critical: [0.03, 0.07]}}
of_the_leech: {name: of the Leech, place: suffix, slots: [weapon, charm], stats: {leech: [0.05, 0.12]}, weight: 0.6, worth: 5}
of_second_wind: {name: of Second Wind, place: suffix, slots: [shield, head, body, charm], stats: {recovery: [0.06, 0.14]}}

# Work
busy: {name: Busy, place: prefix, slots: [head, body, hands, charm], stats: {work_pace: [0.06, 0.14]}}
bountiful: {name: Bountiful, place: prefix, slots: [head, hands, charm], stats: {harvest: [0.08, 0.18]}}
of_the_beaver: {name: of the Beaver, place: suffix, slots: [weapon, hands], stats: {work_pace: [0.04, 0.08], harvest: [0.04, 0.08]}}
of_the_magpie: {name: of the Magpie, place: suffix, stats: {luck: [0.05, 0.12]}, weight: 0.6, worth: 5}

# Travel
fleet: {name: Fleet, place: prefix, slots: [body, feet], stats: {speed: [0.02, 0.04]}, worth: 5}
tireless: {name: Tireless, place: prefix, slots: [body, feet, charm], stats: {sprint_time: [0.12, 0.3]}}
of_the_goat: {name: of the Goat, place: suffix, slots: [body, feet, charm], stats: {climbing: [0.08, 0.18]}}
of_the_hare: {name: of the Hare, place: suffix, slots: [feet], stats: {speed: [0.01, 0.03], sprint_time: [0.08, 0.15]}, worth: 5}
of_the_drover: {name: of the Drover, place: suffix, slots: [head, hands, feet], stats: {mount_stamina: [0.12, 0.3]}}
