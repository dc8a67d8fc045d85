text:
  mount_catch: Atrapar a {the thing}
  mount_or_jump: o salta encima
  mount_chase: "{Thing}: esprinta hasta que se canse"
  mount_chase_pedals: "{Thing}: pedalea hasta que se canse"
  mount_chase_watts: "{Thing}: se cansa con {count} W"
  mount_tiring: "{Thing}: ¡se está cansando!"
  mount_winded: "{Thing}: sin aliento. ¡Acércate!"
  mount_dismount: Desmontar
  mount_slow: "Terreno lento: {ground}"
  mount_restless: Se cansa, y cuesta guiar
  mount_caught: ¡Has atrapado a {the thing}!
  mount_threw: "{The thing} se harta y te tira al suelo"
  why_mounted: Desmonta para construir, recoger o luchar
  note_mounted: desmonta antes
  why_too_fresh: "{The thing} aún tiene fuerzas: esprinta detrás"
