landscapes:
  valley: {name: El valle}
  glade: {name: El claro}
  plain: {name: La llanura}
