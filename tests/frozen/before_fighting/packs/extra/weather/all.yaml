squall: {extends: storm, lasts: [3s, 5s], blend: 1s, lightning: 1s, next: {squall: 9}}
