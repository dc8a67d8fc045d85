minds:
  fighter:
    states.unaware.doing: deambulando
    states.noticing.doing: midiéndote con la mirada
    states.fighting.doing: luchando
    states.closing.doing: acercándose
    states.retreating.doing: retrocediendo
    states.resting.doing: recobrando el aliento
    states.going_home.doing: volviendo a casa
  wolf:
    states.unaware.doing: merodeando
    states.shying.doing: huyendo de la luz
    states.denning.doing: volviendo a su guarida
  guardian:
    states.roaring.doing: rugiendo
    states.hurling.doing: lanzando una roca
    states.raging.doing: desatando su furia
  minding_a_stall:
    states.waiting.doing: esperando clientela
    states.serving.doing: mostrando el género
  standing_by:
    states.following.doing: haciéndote compañía
  pastured:
    states.grazing.doing: pastando
    states.resting.doing: descansando
  bison:
    states.grazing.doing: pastando
    states.staring.doing: plantando cara
    states.stampeding.doing: huyendo en estampida
    states.resting.doing: descansando
  deer:
    states.grazing.doing: pastando
    states.listening.doing: escuchando
    states.bolting.doing: huyendo
    states.resting.doing: descansando
  mount:
    states.wandering.doing: deambulando
    states.fleeing.doing: huyendo
    states.returning.doing: volviendo a su prado
    states.caught.doing: llevando a alguien
