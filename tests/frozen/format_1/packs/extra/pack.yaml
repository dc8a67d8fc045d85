{id: extra, name: Extra, version: 1.0.0, format: 1, requires: [base]}
