hoof_dust:
  reach: 50
  in_water: step_splash
  in_rain: 0.3
  layers:
    - {shape: puff, count: 3, life: [0.5s, 0.9s], at: [0, 0.12, 0], within: [0.15, 0, 0.2], direction: [0, 0.25, 1], spread: 20, speed: [5, 10], outward: 0.8, drag: 2, wind: 0.2, spin: 0.2, size: [0.25, 0.55, 0.7], color: "#ecdcb4", opacity: [0.65, 0.35, 0]}
    - {shape: puff, count: 3, life: [0.35s, 0.55s], direction: [0, 0.5, 1], spread: 18, speed: [5, 8], gravity: 12, size: 0.07, color: "#6b5236"}
