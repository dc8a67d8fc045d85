jammish: {articles: {a: ye, an: ye}, decimal_mark: ","}
