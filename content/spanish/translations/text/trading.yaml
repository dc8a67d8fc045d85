text:
  why_trade: Comerciar
  trader_came: Un mercader ha montado su puesto en {village}
  why_sold_from_rank: A la venta desde el rango de {rank}
  why_have_one: Eso ya lo tienes
