text:
  prompt_gather: Recoger de {the thing}
