pot:
  parts:
    - {shape: box, size: [0.5, 0.4, 0.5], taper: [1.2, 1.2], at: [0, 0.2, 0], color: damson}
    - {model: tool_handle, with: {length: 0.2}}
