spanish:
  articles: {un: el, una: la, unos: los, unas: las}
  contractions: {a el: al, de el: del}
  decimal_mark: ","
  thousands_mark: "."
