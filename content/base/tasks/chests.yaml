heave: {prompt: prompt_heave, clip: heave, uses_bank: false}
