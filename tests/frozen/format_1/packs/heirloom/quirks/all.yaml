old_bike: {packets: [{flags: 68, length: 9}], unflagged_cadence: true}
