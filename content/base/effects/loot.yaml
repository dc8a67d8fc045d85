loot_burst:
  layers:
    - {shape: star, count: 14, life: [0.5s, 0.9s], at: [0, 0.8, 0], within: 0.3, speed: [3, 6], spread: 60, gravity: 5, drag: 2, size: [0.4, 0.3, 0.04], color: "#fff0b0", glow: 2}

loot_twinkle:
  layers:
    - {shape: star, count: 6, life: [0.35s, 0.6s], at: [0, 0.7, 0], within: 0.25, speed: [1, 2.5], spread: 70, drag: 2, size: [0.35, 0.2, 0.02], color: "#fff0b0", glow: 2}

# Over gear that lies on the ground. The rarer it is, the taller the beam.
glint_common:
  reach: 70
  layers:
    - {shape: dot, rate: 22, life: 0.8s, at: [0, 1.2, 0], speed: 1.6, spread: 0, size: [0.3, 0.42, 0.34, 0.15], vary: 0, color: "#e8e0c8", opacity: [0.1, 0.42, 0.3, 0], glow: 0.8}
    - {shape: ring, rate: 1.2, life: 1.7s, at: [0, 0.1, 0], size: [0.5, 1.7], vary: 0, color: "#e8e0c8", opacity: [0, 0.8, 0], glow: 1.2}
    - {shape: star, rate: 1.5, life: [0.8s, 1.4s], at: [0, 0.8, 0], within: 0.4, speed: [0.2, 0.7], size: [0.04, 0.3, 0.02], color: "#e8e0c8", glow: 2.5}

glint_fine:
  reach: 85
  layers:
    - {shape: dot, rate: 22, life: 1.4s, at: [0, 1.2, 0], speed: 1.6, spread: 0, size: [0.3, 0.42, 0.34, 0.15], vary: 0, color: "#4fe03c", opacity: [0.1, 0.42, 0.3, 0], glow: 0.8}
    - {shape: ring, rate: 1.2, life: 1.7s, at: [0, 0.1, 0], size: [0.5, 1.7], vary: 0, color: "#4fe03c", opacity: [0, 0.8, 0], glow: 1.2}
    - {shape: star, rate: 2, life: [0.8s, 1.4s], at: [0, 0.8, 0], within: 0.4, speed: [0.2, 0.7], size: [0.04, 0.3, 0.02], color: "#4fe03c", glow: 2.5}

glint_rare:
  reach: 100
  layers:
    - {shape: dot, rate: 22, life: 2.0s, at: [0, 1.2, 0], speed: 1.6, spread: 0, size: [0.3, 0.42, 0.34, 0.15], vary: 0, color: "#2f8cff", opacity: [0.1, 0.42, 0.3, 0], glow: 0.8}
    - {shape: ring, rate: 1.2, life: 1.7s, at: [0, 0.1, 0], size: [0.5, 1.7], vary: 0, color: "#2f8cff", opacity: [0, 0.8, 0], glow: 1.2}
    - {shape: star, rate: 3, life: [0.8s, 1.4s], at: [0, 0.8, 0], within: 0.4, speed: [0.2, 0.7], size: [0.04, 0.3, 0.02], color: "#2f8cff", glow: 2.5}

glint_epic:
  reach: 117
  layers:
    - {shape: dot, rate: 22, life: 2.7s, at: [0, 1.2, 0], speed: 1.6, spread: 0, size: [0.3, 0.42, 0.34, 0.15], vary: 0, color: "#b048ff", opacity: [0.1, 0.42, 0.3, 0], glow: 0.8}
    - {shape: ring, rate: 1.2, life: 1.7s, at: [0, 0.1, 0], size: [0.5, 1.7], vary: 0, color: "#b048ff", opacity: [0, 0.8, 0], glow: 1.2}
    - {shape: star, rate: 4, life: [0.8s, 1.4s], at: [0, 0.8, 0], within: 0.4, speed: [0.2, 0.7], size: [0.04, 0.3, 0.02], color: "#b048ff", glow: 2.5}

glint_legendary:
  reach: 140
  layers:
    - {shape: dot, rate: 22, life: 3.6s, at: [0, 1.2, 0], speed: 1.6, spread: 0, size: [0.3, 0.42, 0.34, 0.15], vary: 0, color: "#ff9010", opacity: [0.1, 0.42, 0.3, 0], glow: 0.8}
    - {shape: ring, rate: 1.2, life: 1.7s, at: [0, 0.1, 0], size: [0.5, 1.7], vary: 0, color: "#ff9010", opacity: [0, 0.8, 0], glow: 1.2}
    - {shape: star, rate: 6, life: [0.8s, 1.4s], at: [0, 0.8, 0], within: 0.4, speed: [0.2, 0.7], size: [0.04, 0.3, 0.02], color: "#ff9010", glow: 2.5}
