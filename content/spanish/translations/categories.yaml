categories:
  homes: {name: Casas}
  work: {name: Trabajo}
  crafts: {name: Talleres}
  farms: {name: Campo}
  village: {name: Pueblo}
  rewards: {name: Premios}
