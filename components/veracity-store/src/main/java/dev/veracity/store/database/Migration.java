package dev.veracity.store.database;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;

import dev.veracity.core.error.StoreException;
import java.sql.SQLException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import javax.annotation.Nullable;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.ResourceProvider;
import org.flywaydb.core.api.resource.LoadableResource;
import org.flywaydb.core.internal.resource.classpath.ClassPathResource;

/** Runs Flyway on the scripts, which are listed so that it need not scan the class path. */
final class Migration implements ResourceProvider {
  private static final String FOLDER = "dev/veracity/store/database/";

  private Migration() {}

  static void run(DataSource source, Dialect dialect, String store) throws SQLException {
    Flyway flyway =
        Flyway.configure(Migration.class.getClassLoader())
            .dataSource(source)
            .table(Schema.HISTORY)
            .resourceProvider(new Migration())
            .javaMigrationClassProvider(List::of)
            .skipDefaultCallbacks(true)
            .validateOnMigrate(false)
            // The schema may hold an application's tables.
            .baselineOnMigrate(true)
            .baselineVersion("0")
            .placeholders(Map.of("postgresql", dialect == Dialect.POSTGRESQL ? "" : "--"))
            .load();
    try {
      flyway.migrate();
    } catch (FlywayException e) {
      if (dialect == Dialect.H2) {
        forgetFailure(flyway, e);
      }
      for (Throwable cause = e; cause != null; cause = cause.getCause()) {
        if (cause instanceof SQLException) {
          throw (SQLException) cause;
        }
      }
      throw new StoreException(
          "The tables of the store at " + store + " could not be set up: " + e.getMessage(), e);
    }
  }

  /** On H2 Flyway notes a failure, such as a full disk, and would refuse ever to try again. */
  private static void forgetFailure(Flyway flyway, FlywayException failure) {
    try {
      flyway.repair();
    } catch (FlywayException alsoFailed) {
      failure.addSuppressed(alsoFailed);
    }
  }

  @Override
  @Nullable
  public LoadableResource getResource(String name) {
    return Schema.SCRIPTS.contains(name) ? script(name) : null;
  }

  @Override
  public Collection<LoadableResource> getResources(String prefix, String[] suffixes) {
    return Schema.SCRIPTS.stream()
        .filter(name -> name.startsWith(prefix))
        .map(Migration::script)
        .collect(toList());
  }

  private static LoadableResource script(String name) {
    return new ClassPathResource(null, FOLDER + name, Migration.class.getClassLoader(), UTF_8);
  }
}
