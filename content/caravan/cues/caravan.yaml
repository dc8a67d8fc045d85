# A cue with a tag beats the base game's cue for the same event.
llama_bolts: {on: chase_began, tag: llama, sound: llama_call}
boar_notices: {on: noticed, tag: boar, sound: boar_grunt}
boar_hurt: {on: hurt, tag: boar, sound: boar_squeal}
boar_slain: {on: slain, tag: boar, sound: boar_squeal}
bell_found: {on: collected, tag: harness_bell, sound: jingle}
