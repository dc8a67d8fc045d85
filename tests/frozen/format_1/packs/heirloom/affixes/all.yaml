of_the_wasp: {name: of the Wasp, place: suffix, slots: [shield], stats: {work_pace: [0.02, 0.05]}}
