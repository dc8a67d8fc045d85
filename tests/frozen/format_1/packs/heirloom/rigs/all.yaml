pot: {bones: {body: {at: [0, 0.1, 0]}, lid: {parent: body, at: [0, 0.4, 0]}}}
