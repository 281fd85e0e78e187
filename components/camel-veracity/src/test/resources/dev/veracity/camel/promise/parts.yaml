name: parts
types:
  part:
    fields:
      - {name: sku, key: true}
      - {name: price, type: decimal, min: 0}
