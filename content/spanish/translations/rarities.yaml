rarities:
  common: {name: Común}
  fine: {name: Notable}
  rare: {name: Raro}
  epic: {name: Épico}
  legendary: {name: Legendario}
