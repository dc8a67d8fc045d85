jam_greeting: "Have {count} jars"
