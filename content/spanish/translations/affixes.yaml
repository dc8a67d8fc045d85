affixes:
  keen: {name: con filo}
  quick: {name: con brío}
  balanced: {name: de precisión}
  far_reaching: {name: de alcance}
  sturdy: {name: de aguante}
  braced: {name: con refuerzo}
  hearty: {name: de vigor}
  reckless: {name: de furia}
  of_the_ox: {name: del Buey}
  of_the_ram: {name: del Carnero}
  of_the_hawk: {name: del Halcón}
  of_the_leech: {name: de la Sanguijuela}
  of_second_wind: {name: del Segundo Aliento}
  busy: {name: de faena}
  bountiful: {name: de cosecha}
  of_the_beaver: {name: del Castor}
  of_the_magpie: {name: de la Urraca}
  fleet: {name: de carrera}
  tireless: {name: de fondo}
  of_the_goat: {name: de la Cabra}
  of_the_hare: {name: de la Liebre}
  of_the_drover: {name: del Arriero}
