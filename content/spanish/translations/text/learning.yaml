text:
  learn_title: Leyendo {name}
  learn_waiting: Conéctalo
  learn_waiting_about: Empezaremos en cuanto responda.
  learn_rest: No te muevas
  learn_rest_about: Para los pedales y no toques los botones ni el manillar.
  learn_gentle: Pedalea suave
  learn_gentle_about: Despacio y sin tirones, como de paseo.
  learn_hard: Pedalea fuerte
  learn_hard_about: Bastante más rápido, y sin tirones. No hace falta esprintar.
  learn_stop: Ahora para
  learn_stop_about: Deja que se detengan los pedales y el volante.
  learn_thinking: Un momento
  learn_thinking_about: Ya puedes aflojar.
  learn_step_rest: Reposo
  learn_step_gentle: Suave
  learn_step_hard: Fuerte
  learn_active: Envía datos
  learn_quiet: No envía nada
  learn_learned: Entendido
  learn_found_turns: Parece contar cada vuelta de pedal. Pedalea y comprueba que esta es tu cadencia.
  learn_found_level: Indica lo rápido que vas, pero no en una unidad conocida, así que tu esfuerzo se estima. Pedalea para probar.
  learn_found_key: Solo indica si pedaleas, así que irás a ritmo constante. Pedalea para probar.
  learn_rpm: "{count} rpm"
  learn_share: "{count} % de fuerte"
  learn_pedalling: Pedaleando
  learn_still: En reposo
  learn_mutes: Sus pedales también pulsan {keys}; el juego lo ignorará mientras esté conectado.
  learn_failed: No se encontraron los pedales
  learn_silent: No envió nada. Quizá no sea tu bici, o tenga el sensor suelto.
  learn_unchanged: Nada de lo que envió cambió al pedalear. Quizá no sea tu bici, o tenga el sensor suelto.
  learn_restless: Parecía girar durante el reposo. Deja que el volante se pare y prueba otra vez.
  learn_no_harder: Suave y fuerte parecían iguales. Prueba otra vez, más despacio al principio y luego mucho más rápido.
  learn_unclear: Algo cambió, pero no al ritmo de los pedales. Mantén cada ritmo constante y no toques los botones ni el manillar.
  learn_use: Usar
  learn_again: Repetir
  learn_not_cadence: No es mi cadencia
  learn_not_kept: No se pudo guardar lo aprendido ({trouble}); durará hasta que cierres el juego
  learn_is_cadence: Es mi cadencia
  learn_bad_profile: "Se ha omitido el perfil de un dispositivo USB: {problem}"
