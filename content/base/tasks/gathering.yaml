gather: {prompt: prompt_gather, clip: pick}
