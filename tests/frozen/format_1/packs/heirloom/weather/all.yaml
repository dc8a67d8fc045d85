drizzle: {name: Drizzle, sign: storm, clouds: 0.8, fog: 0.1, rain: 0.3, wind: 0.2, lasts: [40s, 80s], blend: 10s, next: {clear: 1}}
