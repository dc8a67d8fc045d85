text:
  prompt_chop: Talar {the thing}
  prompt_mine: Picar {the thing}
  prompt_build: Ayudar con {the thing}
