why_shoo: "Shoo the {thing} away"
