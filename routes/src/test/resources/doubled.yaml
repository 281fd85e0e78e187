name: doubled
types:
  part:
    fields:
      - {name: price, type: decimal, min: 0}
    transform:
      - {set: price, to: "payload.price * 2"}
