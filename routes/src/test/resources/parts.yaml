name: parts
mims:
  Source Filename: header.CamelFileName
types:
  part:
    fields:
      - {name: sku, key: true}
      - {name: price, type: decimal, min: 0}
