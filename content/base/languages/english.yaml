english:
  articles: {a: the, an: the}
