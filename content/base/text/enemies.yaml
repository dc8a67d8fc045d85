prompt_shoo: "Shoo: {thing}"
