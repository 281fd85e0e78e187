package dev.veracity.operations;

import dev.veracity.store.TestDatabase;

class DuplicatesOnPostgresTest extends DuplicatesTest {
  @Override
  TestDatabase database() {
    return TestDatabase.POSTGRESQL;
  }
}
