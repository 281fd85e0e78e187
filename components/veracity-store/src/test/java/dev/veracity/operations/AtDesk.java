package dev.veracity.operations;

import dev.veracity.store.TestDatabase;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a desk on a new H2 store. */
abstract class AtDesk {
  Desk desk;

  @BeforeEach
  void openDesk(@TempDir Path folder) {
    desk = new Desk(TestDatabase.H2, folder);
  }

  @AfterEach
  void closeDesk() {
    desk.close();
  }
}
