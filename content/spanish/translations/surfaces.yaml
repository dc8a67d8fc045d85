surfaces:
  cave_floor: {name: Suelo de cueva}
  cave_path: {name: Piedra gastada}
  cave_wall: {name: Pared de cueva}
  cave_moss: {name: Musgo de cueva}
  cave_pool: {name: Charca de cueva}
  grass: {name: Hierba}
  buttercups: {name: Prado de ranúnculos}
  clover: {name: Prado de tréboles}
  upland: {name: Pasto de altura}
  forest_floor: {name: Sotobosque}
  marsh: {name: Cañaveral}
  sand: {name: Arena}
  shallows: {name: Aguas someras}
  lake_bed: {name: Aguas profundas}
  scree: {name: Pedregal}
  rock: {name: Roca}
  snow: {name: Nieve}
  trail: {name: Camino}
  planks: {name: Tablones}
