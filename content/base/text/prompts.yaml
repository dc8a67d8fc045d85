prompt_chop: "Chop {thing}"
prompt_mine: "Break {thing}"
prompt_build: "Help build {thing}"
