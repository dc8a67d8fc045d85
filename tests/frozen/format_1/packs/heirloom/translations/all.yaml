goods:
  berries: {name: Brambles}
