name: orders
types:
  order:
    fields:
      - {name: _id, type: integer, key: true}
      - {name: card, masked: true, allowEmpty: true}
      - {name: 'item[*].price', type: decimal, min: 0}
    checks:
      - {code: CURRENCY, expect: "not (payload.item[*].price[*]._currency != 'EUR')"}
