bike_connected: {on: bike_connected, sound: bike_connected}
bike_lost: {on: bike_lost, sound: bike_lost}
