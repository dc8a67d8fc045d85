format: 1
riding: 2
last_id: 2
riders:
- id: 1
  name: Ana
  threshold_w: 210
  threshold_rpm: 85
  threshold_kmh: 28
  max_hr_bpm: 180
  calibrated: true
  effort_from: pedals
  difficulty: 50
  steepest: 8
  hold_power: 0
- id: 2
  name: Zoë
  threshold_w: 145
  threshold_rpm: 85
  threshold_kmh: 28
  max_hr_bpm: 172
  calibrated: true
  effort_from: pedals
  difficulty: 30
  steepest: 6
  hold_power: 0
devices:
- key: usb:f00d:0001
  name: Home-made bike
  sort: learned
  power_factor: 100
- key: ble:0
  name: Shed trainer
  sort: bike
  power_factor: 100
