chores:
  supply: {doing: haciendo un reparto}
  clear: {doing: llevando bienes al almacén}
  put_away: {doing: guardando una carga}
  build: {doing: construyendo}
