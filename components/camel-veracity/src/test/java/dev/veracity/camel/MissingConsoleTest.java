package dev.veracity.camel;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.apache.camel.CamelContext;
import org.apache.camel.impl.DefaultCamelContext;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MissingConsoleTest {
  @Test
  void consolePortWithoutTheJarNamesTheDependency(@TempDir Path home) throws Exception {
    try (CamelContext context = new DefaultCamelContext()) {
      VeracityComponent.of(context).setHome(home.toString());
      VeracityComponent.of(context).setConsolePort(0);

      assertThatThrownBy(context::start).hasStackTraceContaining("dev.veracity:veracity-console");
    }
  }
}
