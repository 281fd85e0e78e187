name: orders
mims:
  Source Filename: header.CamelFileName
errorCodes:
  NO_TARIFF: No tariff covers the order
keepHeaders: [X-Audit-Token]
types:
  order:
    fields:
      - {name: id, type: integer, key: true}
      - {name: price, type: decimal, min: 0}
  cents:
    fields:
      - {name: price, type: decimal, min: 0}
    transform:
      - {set: price, to: "payload.price * 100"}
