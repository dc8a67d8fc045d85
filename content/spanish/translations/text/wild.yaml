text:
  why_too_few: Necesita que se sumen {count} más
  why_too_slow: Los demás no quisieron esperar
  why_party_broke_up: Quedaban muy pocos para seguir
  why_unworkable: "{name}: antes hay que {until}"
