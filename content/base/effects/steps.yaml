step_dust:
  footfall: {on: [trail, sand, scree], speed: 2.6}
  reach: 35
  in_rain: 0
  layers:
    - {shape: puff, count: 3, life: [0.5s, 0.9s], at: [0, 0.08, 0], within: [0.08, 0, 0.1], direction: [0, 0.7, 0.8], spread: 45, speed: [0.8, 2], outward: 0.5, drag: 2.5, wind: 0.2, spin: 0.2, size: [0.2, 0.48, 0.6], color: "#f4dfb0", opacity: [0.85, 0.55, 0]}

step_snowfield:
  extends: step_snow
  footfall: {ground: land, on: [snow]}

step_snow:
  footfall: {ground: snow}
  reach: 30
  layers:
    - {shape: puff, count: 4, life: [0.5s, 0.8s], at: [0, 0.1, 0], direction: [0, 1, 0.6], spread: 40, speed: [1, 2.2], outward: 0.6, drag: 3, wind: 0.2, size: [0.22, 0.55], color: "#ffffff", opacity: [0.9, 0.7, 0]}
    - {shape: puff, count: 5, life: [0.35s, 0.55s], direction: [0, 1, 0.4], spread: 40, speed: [2, 3.2], gravity: 9, size: 0.1, color: "#ffffff"}

step_splash:
  footfall: {ground: water}
  reach: 45
  layers:
    - {shape: ring, count: 2, over: 0.4s, life: 1.3s, at: [0, 0.05, 0], size: [0.3, 1.4, 2], vary: 0.15, color: "#eaf8fc", opacity: [0.75, 0.35, 0]}
    - {shape: puff, count: 10, life: [0.4s, 0.6s], within: [0.12, 0, 0.12], direction: [0, 1, 0.3], spread: 35, speed: [1.6, 3.4], outward: 0.5, gravity: 11, size: [0.13, 0.06], vary: 0.4, color: "#dff4fb", opacity: 0.9}

landing:
  in_water: big_splash
  in_rain: 0.3
  layers:
    - {shape: puff, count: 10, life: [0.45s, 0.75s], at: [0, 0.12, 0], within: [0.15, 0, 0.15], outward: 3.2, speed: [0.1, 0.6], drag: 4.5, spin: 0.2, size: [0.2, 0.48, 0.55], color: "#ece0c4", opacity: [0.85, 0.55, 0]}

big_splash:
  layers:
    - {shape: ring, count: 3, over: 0.6s, life: 1.6s, at: [0, 0.05, 0], size: [0.6, 2.6, 3.8], vary: 0.1, color: "#eaf8fc", opacity: [0.85, 0.4, 0]}
    - {shape: puff, count: 32, life: [0.5s, 0.85s], within: [0.25, 0, 0.25], speed: [2, 4.8], outward: 1.5, gravity: 11, size: [0.2, 0.08], vary: 0.4, color: "#dff4fb", opacity: 0.9}
