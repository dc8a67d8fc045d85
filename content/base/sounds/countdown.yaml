ui_count:
  volume: 0.25
  layers: [{strike: A4, material: bar, brightness: 0.3, decay: 0.25s}]

ui_go:
  volume: 0.25
  echo: 0.2
  layers: [{strike: A5, material: bell, brightness: 0.3, decay: 0.8s}]
