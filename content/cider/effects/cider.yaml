juice:
  reach: 30
  layers:
    - {shape: chip, count: 8, life: [0.4s, 0.7s], speed: [0.8, 1.8], spread: 70, gravity: 8, size: 0.05, color: juice}

apple_blossom:
  layers:
    - {shape: chip, count: 50, life: [3s, 5s], speed: [3, 7], spread: 80, gravity: 1.2, drag: 1.4, spin: 2, size: 0.14,
       pick: [blossom, petal_white]}
