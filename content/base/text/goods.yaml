prompt_gather: "Pick from {thing}"
