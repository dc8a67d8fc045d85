buildings:
  cider:orchard:
    name: Manzanal
    one: un manzanal
    description: Cuatro manzanos viejos, y una escalera que siempre está en el que no es.
    offers.tend.doing: cuidando los manzanos
    offers.pick.doing: recogiendo manzanas
    states.resting.name: En reposo
    states.blossom.name: En flor
  cider:cider_press:
    name: Lagar
    one: un lagar
    description: Un husillo de roble, un suelo pegajoso y todas las avispas del valle.
    offers.press.doing: prensando sidra
creatures:
  villager:
    offers.drink_water.doing: bebiendo en la orilla
desires:
  cider:thirst:
    name: algo fresco de beber
    label: Sed
    thought: Tengo la garganta como el esparto…
goods:
  cider:apples:
    name: Manzanas
    one: una manzana
    description: Tan ácidas que se te mueven las orejas. Son para el lagar.
  cider:cider:
    name: Sidra
    one: una jarra de sidra
    description: Fresca, turbia y dorada.
    offers.drink.doing: bebiendo sidra
occasions:
  cider:cider_fair:
    name: la Fiesta de la Sidra
    doing: brindando en la Fiesta de la Sidra
    steps.3.chance.then.1.say: [¡Salud!, ¡Por los viejos manzanos!, ¡Que corra la sidra!]
    parts.1.doing: tocando el violín
    parts.2.doing: haciendo el brindis
    parts.2.steps.4.say: ["¡Va por ti, viejo manzano!"]
scenarios:
  cider:fair_day:
    name: La Fiesta de la Sidra
    description: Las manzanas están maduras, el lagar cruje y la fiesta empieza a las cinco.
trades:
  cider:cider_maker: {name: Sidrería}
