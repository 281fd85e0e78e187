package dev.veracity.store;

import org.junit.jupiter.api.Nested;

class PostgresContractTest {
  @Nested
  class Captures extends CaptureContract {
    Captures() {
      super(TestDatabase.POSTGRESQL);
    }
  }

  @Nested
  class Saves extends SaveContract {
    Saves() {
      super(TestDatabase.POSTGRESQL);
    }
  }

  @Nested
  class Transactions extends TransactionContract {
    Transactions() {
      super(TestDatabase.POSTGRESQL);
    }
  }

  @Nested
  class Jobs extends JobContract {
    Jobs() {
      super(TestDatabase.POSTGRESQL);
    }
  }

  @Nested
  class Profiles extends ProfileContract {
    Profiles() {
      super(TestDatabase.POSTGRESQL);
    }
  }

  @Nested
  class Crashes extends CrashContract {
    Crashes() {
      super(TestDatabase.POSTGRESQL);
    }
  }
}
