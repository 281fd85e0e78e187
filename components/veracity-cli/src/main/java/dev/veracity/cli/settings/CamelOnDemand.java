package dev.veracity.cli.settings;

import dev.veracity.camel.delivery.Failures;
import dev.veracity.core.error.UsageException;
import java.io.Closeable;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;
import java.util.function.Supplier;
import javax.annotation.Nullable;
import org.apache.camel.CamelContext;
import org.apache.camel.PropertyBindingException;
import org.apache.camel.main.Main;
import org.apache.camel.util.IOHelper;

/** A Camel with the settings' beans and no routes, which starts when it is first asked for. */
final class CamelOnDemand implements Supplier<CamelContext> {
  private final Properties settings;
  private final Path file;
  @Nullable private Main main;

  CamelOnDemand(Properties settings, Path file) {
    this.settings = settings;
    this.file = file;
  }

  @Override
  public synchronized CamelContext get() {
    if (main == null) {
      main = start();
    }
    return main.getCamelContext();
  }

  @SuppressWarnings("UnusedException") // The exception quotes the value, which may be a password.
  private Main start() {
    Main camel = new Main();
    camel.setDefaultPropertyPlaceholderLocation("false");
    camel.setInitialProperties(settings);
    camel
        .configure()
        .withAutoConfigurationEnvironmentVariablesEnabled(false)
        .withAutoConfigurationLogSummary(false)
        .withRoutesCollectorEnabled(false);
    try {
      camel.start();
      return camel;
    } catch (RuntimeException e) {
      camel.stop();
      PropertyBindingException binding = Failures.find(e, PropertyBindingException.class);
      throw new UsageException(
          "Correct "
              + file
              + ". "
              + (binding == null
                  ? Failures.messageOf(e)
                  : "The name or the value of "
                      + Objects.toString(binding.getOptionPrefix(), "")
                      + Objects.toString(binding.getOptionKey(), binding.getPropertyName())
                      + " is wrong."));
    }
  }

  synchronized void stop() {
    if (main != null) {
      // Camel leaves its beans open, and a pool holds connections.
      Set<Closeable> beans = main.getCamelContext().getRegistry().findByType(Closeable.class);
      main.stop();
      beans.forEach(IOHelper::close);
    }
  }
}
