name: orders
mims:
  Partition: "@{header.kafka.PARTITION}"
  Offset: "@{header.kafka.OFFSET}"
types:
  order:
    fields:
      - {name: id, type: integer, key: true}
      - {name: item}
      - {name: quantity, type: integer, min: 1}
      - {name: currency, values: [EUR, USD, SEK]}
