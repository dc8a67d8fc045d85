occasions:
  festival:
    doing: bailando en la fiesta
    name: la Fiesta de Mayo
    parts.1.doing: tocando el violín
  wedding:
    doing: celebrando una boda
    name: una boda
    couple.doing: casándose
    couple.steps.3.say:
      - ¡Sí, quiero!
      - ¡De todo corazón!
      - ¡Para siempre!
    parts.1.doing: tocando el violín
