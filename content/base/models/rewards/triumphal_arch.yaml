triumphal_arch: {parts: [{model: barrel, scale: 3}]}
