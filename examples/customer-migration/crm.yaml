name: crm
lists:
  countryNames: {Sverige: SE, Sweden: SE, 'Nor*': NO, 'Deutsch*': DE}
types:
  country:
    fields:
      - {name: code, key: true, pattern: '[A-Z]{2}'}
      - {name: name}
    transform:
      - {set: code, to: "upperCase(trim(payload.code))"}
  customer:
    fields:
      - {name: id, type: integer, key: true}
      - {name: name, length: 80}
      - {name: email, pattern: '[^@ ]+@[^@ ]+', allowEmpty: true}
      - {name: country, reference: country.code, extract: true}
    transform:
      - {set: name, to: "trim(payload.name)"}
      - {set: email, to: "lowerCase(payload.email)"}
      - {set: country, to: "lookup('countryNames', payload.country, upperCase(payload.country))"}
  order:
    fields:
      - {name: id, type: integer, key: true}
      - {name: customer, type: integer, reference: customer.id}
      - {name: placed, type: dateTime}
      - {name: amount, type: decimal, min: 0, scale: 2}
