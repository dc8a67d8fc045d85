apple: "#d63a2e"
blossom: "#f4c6d2"
juice: "#e8a92c"
