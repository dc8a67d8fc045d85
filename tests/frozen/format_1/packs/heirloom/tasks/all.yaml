whisk: {prompt: prompt_build, clip: hammer, tool: hammer, builds: 0.8s}
