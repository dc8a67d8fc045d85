clear:
  name: Clear
  sign: clear
  clouds: 0.3
  wind: 0.2
  lasts: [8h, 16h]
  next: {cloudy: 5, fog: 1}

cloudy:
  name: Cloudy
  sign: cloud
  clouds: 0.7
  wind: 0.45
  lasts: [2h, 5h]
  next: {clear: 5, rain: 3, storm: 1, snow: 1}

fog:
  name: Fog
  sign: fog
  clouds: 0.6
  fog: 1
  wind: 0.05
  lasts: [2h, 3h]
  next: {clear: 3, cloudy: 1}

rain:
  name: Rain
  sign: rain
  clouds: 0.88
  fog: 0.2
  rain: 0.6
  wind: 0.45
  lasts: [2h, 4h]
  next: {cloudy: 2, clear: 3, storm: 1}

storm:
  name: Storm
  sign: storm
  clouds: 1
  fog: 0.3
  rain: 1
  wind: 1
  lightning: 12s
  lasts: [90s, 150s]
  blend: 30s
  next: {rain: 1, clear: 1}

snow:
  name: Snow
  sign: snow
  clouds: 0.86
  fog: 0.35
  snow: 0.8
  wind: 0.25
  lasts: [3h, 5h]
  next: {clear: 2, cloudy: 1}
