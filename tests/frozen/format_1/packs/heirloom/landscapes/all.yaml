allotment: {extends: glade, name: The allotment, hills: {rolling_m: 2}}
