package dev.veracity.camel;

import dev.veracity.camel.health.CollectorsCheck;
import dev.veracity.camel.health.StoreCheck;
import dev.veracity.camel.mail.CamelMailer;
import dev.veracity.camel.staging.StagingSettings;
import dev.veracity.camel.trail.TrailWatch;
import dev.veracity.camel.uri.VerbatimComponent;
import dev.veracity.core.Operations;
import dev.veracity.core.console.ConsoleProvider;
import dev.veracity.core.error.StoreException;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.expression.CustomFunction;
import dev.veracity.core.expression.Functions;
import dev.veracity.core.notice.Mailer;
import dev.veracity.core.notice.NoticeTimer;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.search.View;
import dev.veracity.store.JdbcStore;
import dev.veracity.store.StoreSettings;
import java.io.Closeable;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import javax.annotation.Nullable;
import javax.sql.DataSource;
import org.apache.camel.CamelContext;
import org.apache.camel.Endpoint;
import org.apache.camel.health.HealthCheckRegistry;
import org.apache.camel.spi.Metadata;
import org.apache.camel.spi.annotations.Component;

/** Holds the store that all of Veracity's endpoints and error handlers in a context share. */
@Component(VeracityComponent.SCHEME)
public class VeracityComponent extends VerbatimComponent {
  static final String SCHEME = "veracity";

  @Metadata(
      description =
          "The folder of the H2 store. With no home, url or dataSource it is ./veracity-home.")
  @Nullable
  private String home;

  @Metadata(description = "The JDBC url of a PostgreSQL database or an H2 file, in place of home.")
  @Nullable
  private String url;

  @Metadata(label = "security", secret = true, description = "The database user, for url.")
  @Nullable
  private String user;

  @Metadata(label = "security", secret = true, description = "The database password, for url.")
  @Nullable
  private String password;

  @Metadata(
      description = "The store's connections, in place of home or url. It is never autowired.")
  @Nullable
  private DataSource dataSource;

  @Metadata(
      description =
          "Profiles to load, separated by commas: paths of YAML files, or classpath: resources.")
  @Nullable
  private String profiles;

  @Metadata(
      label = "console",
      description =
          "Runs the web console and REST API on this port, or for 0 on a free one. It needs dev.veracity:veracity-console.")
  @Nullable
  private Integer consolePort;

  @Metadata(
      label = "console",
      defaultValue = ConsoleProvider.DEFAULT_HOST,
      description = "The address that the console listens on.")
  private String consoleHost = ConsoleProvider.DEFAULT_HOST;

  @Metadata(
      label = "mail",
      secret = true,
      description =
          "The server for the mail that profiles ask for with notify, as an smtp or smtps URI. It needs camel-mail.")
  @Nullable
  private String mail;

  @Metadata(
      label = "mail",
      defaultValue = "30000",
      description = "Milliseconds between two looks for mail that is due.")
  private long mailPeriod = NoticeTimer.USUAL_PERIOD_MILLIS;

  @Metadata(
      label = "staging",
      secret = true,
      description =
          "The endpoints that staged rows are deployed to, by NAME, NAME.TYPE, NAME.CHANGE or NAME.TYPE.CHANGE.")
  private Map<String, String> targets = new LinkedHashMap<>();

  @Metadata(
      label = "staging",
      secret = true,
      description = "The external lists of profiles, by name: a file's path, or an sql: query.")
  private Map<String, String> lists = new LinkedHashMap<>();

  @Metadata(
      label = "advanced",
      description = "The source of all stored times. The system's by default.")
  private Clock clock = Clock.systemUTC();

  private final List<CustomFunction> functions = new ArrayList<>();
  private final ProfileFiles profileFiles = new ProfileFiles();
  private final StoreCheck storeCheck = new StoreCheck(this::operations);
  private final CollectorsCheck collectorsCheck = new CollectorsCheck();
  @Nullable private volatile Operations operations;
  @Nullable private Closeable console;
  @Nullable private NoticeTimer mailTimer;
  private boolean hasClosed;

  /** The context's {@code veracity} component, which is created if it is not there yet. */
  public static VeracityComponent of(CamelContext context) {
    return context.getComponent(SCHEME, VeracityComponent.class);
  }

  /** Opens the store on first use. It closes with this component, after the routes have stopped. */
  public Operations operations() {
    Operations open = operations;
    return open != null ? open : open();
  }

  /** The health check that agents report to. */
  public CollectorsCheck collectorsCheck() {
    return collectorsCheck;
  }

  /** Adds a function to the expression language. Call it before the routes start. */
  public synchronized void addFunction(CustomFunction function) {
    if (operations != null) {
      throw new UsageException("The store is open already. Add functions before the routes start.");
    }
    functions.add(function);
  }

  /**
   * Notes a profile's file or {@code classpath:} resource. An endpoint calls it when it is created,
   * so that routes which start earlier get that version too.
   */
  public void addProfile(String location) {
    profileFiles.add(location);
  }

  /**
   * The version at the location, if any; else the one this application loaded, else the store's.
   */
  public Profile profile(String name, @Nullable String location) {
    return inUse(loaded(name, location).orElseGet(() -> operations().profiles().named(name)));
  }

  /** The same, but an unknown name becomes a profile with no checks. */
  public Profile profileForCapture(String name, @Nullable String location) {
    return inUse(loaded(name, location).orElseGet(() -> operations().profiles().forCapture(name)));
  }

  private Profile inUse(Profile profile) {
    if (mail == null) {
      operations().notices().warnOfNoServer(profile);
    }
    return profile;
  }

  private Optional<Profile> loaded(String name, @Nullable String location) {
    return profileFiles.find(getCamelContext(), operations().profiles(), name, location);
  }

  private synchronized Operations open() {
    if (operations != null) {
      return operations;
    }
    // A context that has never started calls itself stopped too.
    if (hasClosed && getCamelContext().isStopped()) {
      throw new StoreException("The store is closed, because Camel has stopped.");
    }
    Functions all = Functions.installed();
    for (CustomFunction function : functions) {
      all = all.with(function);
    }
    View.split(profiles).forEach(profileFiles::add);
    StagingSettings staging = StagingSettings.of(getCamelContext(), targets, lists);
    Operations opened =
        Operations.open(
            JdbcStore.open(settings(), clock),
            all,
            clock,
            fresh -> staging.define(fresh, this::getCamelContext, Path.of("")));
    opened.startAutopilot();
    operations = opened;
    Restart.keep(this);
    return opened;
  }

  private StoreSettings settings() {
    if (Stream.of(home, url, dataSource).filter(Objects::nonNull).count() > 1) {
      throw new UsageException("Veracity has one store. Set only one of home, url and dataSource.");
    }
    if (url != null) {
      return StoreSettings.url(url, user, password);
    }
    if (user != null || password != null) {
      throw new UsageException("Veracity's user and password go with url. Set it, or remove them.");
    }
    if (dataSource != null) {
      return StoreSettings.dataSource(dataSource);
    }
    return home == null ? StoreSettings.defaults() : StoreSettings.home(Path.of(home));
  }

  @Override
  protected Endpoint createEndpoint(String uri, String remaining, Map<String, Object> parameters)
      throws Exception {
    VeracityEndpoint endpoint = new VeracityEndpoint(uri, this, remaining);
    setProperties(endpoint, parameters);
    if (endpoint.getProfile() != null) {
      addProfile(endpoint.getProfile());
    }
    TrailWatch.install(getCamelContext());
    return endpoint;
  }

  @Override
  protected void doStart() throws Exception {
    super.doStart();
    HealthCheckRegistry.get(getCamelContext()).register(storeCheck);
    HealthCheckRegistry.get(getCamelContext()).register(collectorsCheck);
    if (mail != null) {
      mailTimer = startMail(mail);
    }
    if (consolePort != null) {
      console = startConsole(consolePort);
    }
  }

  private NoticeTimer startMail(String uri) {
    if (mailPeriod < 1) {
      throw new UsageException("Veracity's mailPeriod must be at least 1 millisecond.");
    }
    Mailer mailer = new CamelMailer(getCamelContext(), uri);
    operations().notices().sendWith(mailer);
    return NoticeTimer.start(
        operations().notices(), operations().profiles(), Duration.ofMillis(mailPeriod));
  }

  private Closeable startConsole(int port) {
    ConsoleProvider provider =
        ServiceLoader.load(ConsoleProvider.class)
            .findFirst()
            .orElseThrow(
                () ->
                    new UsageException(
                        "Veracity's consolePort is set, but the console's jar is missing. Add the dependency dev.veracity:veracity-console."));
    profileFiles.loadAll(getCamelContext(), operations().profiles());
    // Commands look for the console beside the H2 file.
    Path file = settings().file();
    Path folder =
        file == null
            ? StoreSettings.DEFAULT_HOME.resolve("postgresql")
            : Objects.requireNonNull(file.getParent());
    return provider.start(operations(), consoleHost, port, folder, System.err);
  }

  @Override
  protected void doStop() throws Exception {
    HealthCheckRegistry.get(getCamelContext()).unregister(storeCheck);
    HealthCheckRegistry.get(getCamelContext()).unregister(collectorsCheck);
    if (mailTimer != null) {
      mailTimer.close();
      mailTimer = null;
    }
    try {
      if (console != null) {
        console.close();
      }
    } finally {
      console = null;
      closeStore();
    }
    super.doStop();
  }

  private synchronized void closeStore() {
    Operations open = operations;
    operations = null;
    hasClosed = true;
    profileFiles.forgetVersions();
    if (open != null) {
      open.close();
    }
  }

  @Nullable
  public String getHome() {
    return home;
  }

  public void setHome(@Nullable String home) {
    this.home = home;
  }

  @Nullable
  public String getUrl() {
    return url;
  }

  public void setUrl(@Nullable String url) {
    this.url = url;
  }

  @Nullable
  public String getUser() {
    return user;
  }

  public void setUser(@Nullable String user) {
    this.user = user;
  }

  @Nullable
  public String getPassword() {
    return password;
  }

  public void setPassword(@Nullable String password) {
    this.password = password;
  }

  @Nullable
  public DataSource getDataSource() {
    return dataSource;
  }

  public void setDataSource(@Nullable DataSource dataSource) {
    this.dataSource = dataSource;
  }

  @Nullable
  public String getProfiles() {
    return profiles;
  }

  public void setProfiles(@Nullable String profiles) {
    this.profiles = profiles;
  }

  @Nullable
  public Integer getConsolePort() {
    return consolePort;
  }

  public void setConsolePort(@Nullable Integer consolePort) {
    this.consolePort = consolePort;
  }

  public String getConsoleHost() {
    return consoleHost;
  }

  public void setConsoleHost(String consoleHost) {
    this.consoleHost = consoleHost;
  }

  @Nullable
  public String getMail() {
    return mail;
  }

  public void setMail(@Nullable String mail) {
    this.mail = mail;
  }

  public long getMailPeriod() {
    return mailPeriod;
  }

  public void setMailPeriod(long mailPeriod) {
    this.mailPeriod = mailPeriod;
  }

  public Map<String, String> getTargets() {
    return targets;
  }

  public void setTargets(Map<String, String> targets) {
    this.targets = new LinkedHashMap<>(targets);
  }

  public Map<String, String> getLists() {
    return lists;
  }

  public void setLists(Map<String, String> lists) {
    this.lists = new LinkedHashMap<>(lists);
  }

  public Clock getClock() {
    return clock;
  }

  public void setClock(Clock clock) {
    this.clock = clock;
  }
}
