prompt_shoo: "Shoo the {thing} away"
