name: unique
types:
  part:
    duplicates: {by: keyAcrossRuns, action: remove}
    fields:
      - {name: sku, key: true}
      - {name: price, type: decimal, min: 0}
