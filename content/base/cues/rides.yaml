ride_finished: {on: ride_finished, sound: ride_finished}
