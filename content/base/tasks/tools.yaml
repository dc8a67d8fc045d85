chop: {prompt: prompt_chop, clip: chop}
mine: {prompt: prompt_mine, clip: mine}
hammer: {prompt: prompt_build, clip: hammer, builds: 1.2s}
