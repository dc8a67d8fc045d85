# As in tools.yaml, the origin is where one hand holds it, the handle runs up y and the edge faces +z.

hoe:
  ground_shade: 1
  parts:
    - {model: tool_handle, with: {length: 1.12}}
    - {shape: box, size: [0.09, 0.2, 0.04], taper: [2.4, 0.3], rotate: [98, 0, 0], at: [0, 1.08, 0.1], color: steel, detail: 2}

sickle:
  ground_shade: 1
  parts:
    - {model: tool_handle, with: {length: 0.13}}
    - shape: prism
      points: [[0.02, 0.12], [-0.06, 0.22], [-0.06, 0.34], [0.03, 0.42], [0.2, 0.42], [0.03, 0.49], [-0.11, 0.38], [-0.12, 0.21], [-0.02, 0.11]]
      depth: 0.022
      rotate: -90
      color: steel
      detail: 2

spade:
  ground_shade: 1
  parts:
    - {model: tool_handle, with: {length: 0.74}}
    - {shape: box, size: [0.17, 0.045, 0.045], at: [0, -0.11, 0], color: plank}
    - {shape: prism, points: [[-0.12, 0.7], [0.12, 0.7], [0.11, 0.92], [0, 1.02], [-0.11, 0.92]], depth: 0.025, color: steel, detail: 2}

saw_tool:
  ground_shade: 1
  parts:
    - {shape: box, size: [0.045, 0.13, 0.17], at: [0, 0.02, 0], color: roof_red, detail: 2}
    - {shape: box, size: [0.014, 0.62, 0.16], taper: [1, 0.55], at: [0, 0.39, 0], color: steel, shade: 0.7, detail: 2}
    - {shape: blade, points: [[0, 0, 0], [0, 0.08, -0.005], [0, 0.03, 0.04]], at: [0, 0.1, 0.077], repeat: {count: 7, step: [0, 0.085, -0.005]}, color: steel, detail: 0}

paint_brush:
  ground_shade: 1
  parts:
    - {model: tool_handle, with: {length: 0.16}}
    - {shape: box, size: [0.14, 0.07, 0.055], at: [0, 0.18, 0], color: copper}
    - {shape: box, size: [0.14, 0.14, 0.055], taper: [1.3, 0.6], at: [0, 0.28, 0], color: white, detail: 2}

paddle:
  ground_shade: 1
  parts:
    - {model: tool_handle, with: {length: 0.62}}
    - {shape: box, size: [0.09, 0.3, 0.03], taper: [1.8, 0.7], at: [0, 0.73, 0], color: cut_wood, detail: 2}

peel:
  ground_shade: 1
  parts:
    - {model: tool_handle, with: {length: 0.95}}
    - {shape: cylinder, size: [0.34, 0.025, 0.44], rotate: [90, 0, 0], at: [0, 1.12, 0], color: cut_wood, detail: 2}
    - {shape: sphere, size: [0.19, 0.27, 0.13], sides: 6, at: [0, 1.13, -0.05], color: "#c8843c"}

# The line hangs straight down when the rod leans 55 degrees forwards.
rod:
  ground_shade: 1
  parts:
    - {shape: beam, from: [0, -0.2, 0], to: [0, 1.2, 0], thickness: 0.04, taper: 0.65, color: plank_light, detail: 2}
    - {shape: beam, from: [0, 1.2, 0], to: [0, 1.9, 0.14], thickness: 0.026, taper: 0.5, color: plank_light, detail: 2}
    - {shape: beam, from: [0, 1.9, 0.14], to: [0, 1, 1.42], thickness: 0.008, color: white, detail: 1}
    - {shape: sphere, radius: 0.045, sides: 5, rings: 2, at: [0, 1, 1.42], color: red, detail: 1}

spear:
  ground_shade: 1
  parts:
    - {shape: cylinder, radius: 0.022, height: 1.6, sides: 5, at: [0, 0.25, 0], color: plank_light, detail: 2}
    - {shape: cylinder, radius: 0.034, height: 0.09, sides: 5, at: [0, 1.02, 0], color: red}
    - {shape: lathe, sides: 4, profile: [[0.02, 1.05], [0.065, 1.14], [0, 1.36]], scale: [0.45, 1, 1], color: steel, detail: 2}

shears:
  ground_shade: 1
  parts:
    - {shape: beam, from: [0, -0.09, 0], to: [0, 0.1, 0.04], thickness: 0.028, mirror: z, color: iron, detail: 2}
    - {shape: beam, from: [0, 0.09, 0.03], to: [0, 0.34, 0.055], thickness: 0.05, taper: 0.1, mirror: z, color: steel, detail: 2}

mug:
  ground_shade: 1
  parts:
    - {shape: box, size: [0.03, 0.11, 0.07], at: [0, 0, 0.02], color: timber}
    - {shape: cylinder, radius: 0.075, height: 0.18, sides: 7, taper: 0.88, at: [0, 0.01, 0.11], color: plank_light, detail: 2}
    - {shape: sphere, size: [0.14, 0.07, 0.14], sides: 6, at: [0, 0.1, 0.11], color: white, detail: 1}

# It rests on the palm.
bowl:
  ground_shade: 1
  parts:
    - {shape: lathe, sides: 8, profile: [[0.06, 0.03], [0.12, 0.07], [0.14, 0.13]], color: plank_light, detail: 2}
    - {shape: sphere, size: [0.23, 0.05, 0.23], sides: 6, at: [0, 0.13, 0], color: orange, detail: 1}

# It hangs from the hand.
bucket:
  ground_shade: 1
  parts:
    - {shape: beam, from: [0, 0, 0], to: [0, -0.16, 0.14], thickness: 0.02, mirror: z, color: rope}
    - {shape: cylinder, radius: 0.115, height: 0.26, taper: 1.3, at: [0, -0.28, 0], color: plank, detail: 2}
    - {shape: cylinder, radius: 0.146, height: 0.03, at: [0, -0.22, 0], color: iron}
    - {shape: cylinder, radius: 0.125, height: 0.01, at: [0, -0.148, 0], color: water, detail: 1}

torch:
  ground_shade: 1
  parts:
    - {model: tool_handle, with: {length: 0.36}}
    - {shape: cylinder, radius: 0.04, height: 0.12, sides: 6, taper: 1.5, at: [0, 0.38, 0], color: coal}
    - {shape: lathe, sides: 5, stagger: true, profile: [[0.05, 0.43], [0.09, 0.52], [0, 0.74]], color: fire, glow: {strength: 2, always: true}}

# Held by the neck, with its strings towards -z. The bow lies across them, and the other hand runs along it.
fiddle:
  ground_shade: 1
  parts:
    - {shape: cylinder, size: [0.24, 0.06, 0.2], rotate: [90, 0, 0], at: [0, -0.28, 0], color: "#b4561e", detail: 2}
    - {shape: cylinder, size: [0.19, 0.058, 0.17], rotate: [90, 0, 0], at: [0, -0.14, 0], color: "#b4561e", detail: 2}
    - {shape: box, size: [0.04, 0.42, 0.025], at: [0, -0.08, -0.035], color: black, detail: 1}
    - {shape: box, size: 0.055, at: [0, 0.14, -0.02], color: "#b4561e"}
    - {shape: box, size: [0.62, 0.016, 0.022], at: [-0.12, -0.2, -0.06], color: cut_wood, detail: 1}

crook:
  ground_shade: 1
  parts:
    - {shape: cylinder, radius: 0.022, height: 1.5, sides: 5, at: [0, -0.05, 0], color: plank_light, detail: 2}
    - at: [0, 0.74, 0.08]
      parts:
        - {shape: box, size: [0.042, 0.1, 0.042], at: [0, 0, -0.085], repeat: {count: 5, axis: x, turn: 52}, color: plank_light, detail: 1}
