text:
  why_shoo: Espantar a {the thing}
