usb_f00d_0001:
  name: Home-made bike
  vendor: f00d
  product: '0001'
  signal: pulse
  interface: 0
  length: 3
  byte: 2
  bit: 5
  hard: 97
  per_turn: 1
  mutes:
  - pad
