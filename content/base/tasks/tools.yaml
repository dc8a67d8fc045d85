chop: {prompt: prompt_chop, clip: chop, tool: axe}
mine: {prompt: prompt_mine, clip: mine, tool: pick}
hammer: {prompt: prompt_build, clip: hammer, tool: hammer, builds: 1.2s}
