concept2: {vendor: 17a4, signal: csafe}
