create table countries (
  code char(2) primary key,
  name varchar(80) not null
);
create table customers (
  id integer primary key,
  name varchar(80) not null,
  email varchar(200),
  country char(2) not null references countries (code)
);
create table orders (
  id integer primary key,
  customer integer not null references customers (id),
  placed date not null,
  amount numeric(12, 2) not null
);
