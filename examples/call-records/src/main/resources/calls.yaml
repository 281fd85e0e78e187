# Call records, as a telephone exchange writes them.
name: calls
mims:
  Source Filename: header.CamelFileName
types:
  call:
    fields:
      - {name: call_id, type: bigInteger, key: true}
      - {name: caller, pattern: '\+[0-9]{8,15}'}
      - {name: callee, pattern: '\+[0-9]{8,15}'}
      - {name: started, type: dateTime, format: "yyyy-MM-dd HH:mm:ss", timeZone: assumeUtc}
      - {name: seconds, type: integer, min: 0, max: 86400}
      - {name: price, type: decimal, min: 0, max: 1000}
      - {name: currency, values: [EUR, USD, SEK]}
      - {name: roaming, type: boolean}
      - {name: network, values: [2G, 3G, 4G, 5G]}
      - {name: cell, type: integer, min: 1, allowEmpty: true}
      - {name: plan, length: 20}
      - {name: note, allowEmpty: true}
