text:
  rides_well_ridden: ¡Buena ruta, {name}!
  rides_whose: Ruta de {name}
  rides_when: "{day} {year}, {time}"
  rides_simulated: Simulada
  rides_time: duración
  rides_distance: km recorridos
  rides_climb: m de subida
  rides_mean_power: vatios medios
  rides_best_power: vatios máx.
  rides_work: kJ de trabajo
  rides_mean_heart: ppm medias
  rides_mean_cadence: rpm medias
  rides_estimate: ≈ estimado, no medido
  rides_power: Potencia
  rides_heart: Pulso
  rides_height: Altitud
  rides_w: W
  rides_bpm: ppm
  rides_m: m
  rides_range: "{low} a {high}"
  rides_at: En {time}
  rides_no_chart: En esta ruta no se midió nada.
  rides_look: Repasar la ruta
  rides_effort_zones: Zonas de esfuerzo
  rides_heart_zones: Zonas de pulso
  rides_show_effort: Ver esfuerzo
  rides_show_heart: Ver pulso
  rides_zone_1: 1 · Suave
  rides_zone_2: 2 · Medio
  rides_zone_3: 3 · Vivo
  rides_zone_4: 4 · Fuerte
  rides_zone_5: 5 · A tope
  rides_deeds: El fruto de tu esfuerzo
  rides_built: "obras: {count}"
  rides_gathered: "total: {count}"
  rides_others: Otras cosas
  rides_more: +{count} más
  rides_no_deeds: Una ruta por puro gusto. Aquí aparece lo que construyas o recojas por el camino.
  rides_banked: "{time} de esfuerzo ahorrado en ruta"
  rides_no_file: Esta ruta es solo un ejemplo y no tiene archivo.
  rides_written: Archivo FIT
  rides_writing: Guardando
  rides_failing: Aún sin guardar; se sigue intentando
  rides_title: Rutas
  rides_reading: Abriendo el cuaderno…
  rides_none_title: El camino te espera
  rides_none: Súbete a la bici y pedalea. Aquí se guarda cada ruta, con su gráfica, lo que construyó y tus totales de cada semana.
  rides_open: Abrir
  rides_page_back: Página anterior
  rides_this_week: Esta semana
  rides_last_week: La semana pasada
  rides_week_of: Semana del {day} {month} {year}
  rides_one: ruta
  rides_count: rutas
  rides_each_week: Horas de bici por semana
  rides_not_counted: Horas por semana, sin rutas simuladas
  rides_skipped: Omitida
  rides_skipped_about: No se pudo leer {name} ({why}). No se ha tocado.
  rides_seconds: "{count} s"
  rides_hours: "{hours} h {minutes}"
  rides_day: "{weekday} {day} {month}"
  rides_weekday_1: lun
  rides_weekday_2: mar
  rides_weekday_3: mié
  rides_weekday_4: jue
  rides_weekday_5: vie
  rides_weekday_6: sáb
  rides_weekday_7: dom
  rides_month_1: ene
  rides_month_2: feb
  rides_month_3: mar
  rides_month_4: abr
  rides_month_5: may
  rides_month_6: jun
  rides_month_7: jul
  rides_month_8: ago
  rides_month_9: sep
  rides_month_10: oct
  rides_month_11: nov
  rides_month_12: dic
