package dev.veracity.store.database;

import com.zaxxer.hikari.util.DriverDataSource;
import dev.veracity.core.error.StoreException;
import dev.veracity.core.error.UsageException;
import java.util.Properties;
import javax.annotation.Nullable;
import javax.sql.DataSource;

/** The url of a PostgreSQL database. It prints without its options, which may hold a password. */
final class PostgresUrl {
  static final String PREFIX = "jdbc:postgresql:";
  private static final String DRIVER = "org.postgresql.Driver";

  private final String url;
  private final String address;

  PostgresUrl(String url) {
    this.url = url;
    this.address = url.split("\\?", 2)[0];
    // Checked here, because the driver would log and quote a password in the wrong place.
    if (!address.matches(PREFIX + "(//[^/@;&=]*/)?[^/@;&=]*")) {
      throw malformed();
    }
  }

  /** Opens a new connection at each call. Options in the url win over the timeouts set here. */
  DataSource source(@Nullable String user, @Nullable String password) {
    try {
      Class.forName(DRIVER);
    } catch (ClassNotFoundException e) {
      throw new StoreException(
          "The store at "
              + address
              + " needs the PostgreSQL driver. Add the dependency org.postgresql:postgresql.",
          e);
    }
    Properties options = new Properties();
    options.setProperty("ApplicationName", "veracity");
    options.setProperty("connectTimeout", "5");
    options.setProperty("socketTimeout", "30");
    options.setProperty("tcpKeepAlive", "true");
    try {
      return new DriverDataSource(url, DRIVER, options, user, password);
    } catch (RuntimeException refused) {
      throw malformed();
    }
  }

  private static UsageException malformed() {
    return new UsageException(
        "The store's url is malformed. Write jdbc:postgresql://HOST:PORT/DATABASE, and give the user and password apart.");
  }

  @Override
  public String toString() {
    return address;
  }
}
