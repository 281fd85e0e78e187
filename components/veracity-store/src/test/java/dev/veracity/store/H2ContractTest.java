package dev.veracity.store;

import org.junit.jupiter.api.Nested;

class H2ContractTest {
  @Nested
  class Captures extends CaptureContract {
    Captures() {
      super(TestDatabase.H2);
    }
  }

  @Nested
  class Saves extends SaveContract {
    Saves() {
      super(TestDatabase.H2);
    }
  }

  @Nested
  class Transactions extends TransactionContract {
    Transactions() {
      super(TestDatabase.H2);
    }
  }

  @Nested
  class Jobs extends JobContract {
    Jobs() {
      super(TestDatabase.H2);
    }
  }

  @Nested
  class Profiles extends ProfileContract {
    Profiles() {
      super(TestDatabase.H2);
    }
  }

  @Nested
  class Crashes extends CrashContract {
    Crashes() {
      super(TestDatabase.H2);
    }
  }
}
