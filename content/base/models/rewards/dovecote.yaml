dovecote: {parts: [{model: barrel, scale: 3}]}
