"""The economy: things advertise offers, each village surveys what is wanted, and villagers choose."""
