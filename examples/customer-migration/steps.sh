# Load the legacy tables, and see what is wrong.
veracity ingest crm.yaml legacy/countries.csv --type country --stage
veracity ingest crm legacy/customers-north.csv legacy/customers-south.csv --type customer --stage
veracity ingest crm legacy/orders.csv --type order --stage
veracity summary crm

# A customer is in FI, which the countries lack. Add it, and give it a name.
veracity extract crm
veracity repair crm --type country --where 'payload.code = "FI"' --value name=Finland
veracity approve crm --type country --all

# Customers can now be approved, and then their orders. Rows with errors are left out.
veracity repair crm --type customer --where 'hasError("PATTERN", "email")' --apply 'email=replace:(at):@'
veracity validate crm --type customer --all
veracity approve crm --type customer --all
veracity search crm --type customer
veracity repair crm --type order --where 'hasError("TYPE", "amount")' --apply 'amount=remove: EUR'
veracity validate crm --type order --all
veracity approve crm --type order --all
veracity deploy crm --target test

# A later export has one new order, one changed and one gone. Only those three are sent.
veracity ingest crm legacy/orders-later.csv --type order --stage --full
veracity approve crm --type order --all
veracity deploy crm --target test --dry-run
veracity deploy crm --target test
veracity staging crm
