damson: "#5a2a60"
