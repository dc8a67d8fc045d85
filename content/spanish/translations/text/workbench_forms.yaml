text:
  form_add: Añadir
  form_add_part: Añadir una parte
  form_choose: Elegir…
  form_unset: Sin valor
  form_nothing: Nada
  form_more: "{count} ajustes más"
  form_fewer: Menos ajustes
  form_other: Otra cosa…
  form_other_color: Otro color…
  form_color_code: "Un color como #b5503c"
  form_new_key: "{label}: nueva entrada ({way})"
  form_taken: "{text} ya está."
  form_remove: Quitar
  form_reset: Volver al valor habitual
  form_up: Subir
  form_way: Indicarlo de otra forma
  form_way_choice: De una lista
  form_way_number: Un número
  form_way_text: Texto
  form_way_truth: Sí o no
  form_way_duration: Una duración
  form_way_clock_time: Una hora del día
  form_way_row: "{count} valores"
  form_way_list: Varios
  form_way_map: Una tabla
  form_unit: Unidad
  form_unit_s: Segundos
  form_unit_min: Minutos
  form_unit_h: Horas del reloj del juego
  form_unit_d: Días del reloj del juego
  field_one: En una frase
  field_as: Recordar como
  field_via: Pasando por
  field_color: Color
  field_colors: Colores
  field_name: Nombre
  field_description: Descripción
  form_near: Nombres de aquí
  form_elsewhere: Usados en otros sitios
