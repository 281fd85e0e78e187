package dev.veracity.console;

import dev.veracity.console.api.Problem;
import dev.veracity.core.error.UsageException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Objects;
import javax.annotation.Nullable;
import javax.servlet.Servlet;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.HttpServletResponse;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.server.handler.ErrorHandler;
import org.eclipse.jetty.server.handler.gzip.GzipHandler;
import org.eclipse.jetty.servlet.ServletContextHandler;
import org.eclipse.jetty.servlet.ServletHolder;
import org.eclipse.jetty.util.HostPort;
import org.eclipse.jetty.util.component.LifeCycle;
import org.eclipse.jetty.util.thread.QueuedThreadPool;

/** Jetty, listening where the settings say and always on loopback. */
final class WebServer {
  /** The URL and headers together: a URL of 64 KB leaves room for any cookies. */
  private static final int MAX_HEAD = 96 << 10;

  private static final int IDLE_MILLIS = 120_000;

  private final Server jetty;
  private final String url;
  private final String loopbackUrl;

  private WebServer(Server jetty, String url, String loopbackUrl) {
    this.jetty = jetty;
    this.url = url;
    this.loopbackUrl = loopbackUrl;
  }

  static WebServer start(ConsoleSettings settings, Servlet servlet) {
    QueuedThreadPool threads = new QueuedThreadPool(100, 4);
    threads.setName("veracity-console");
    threads.setStopTimeout(5000);
    Server jetty = new Server(threads);
    jetty.setErrorHandler(new ProblemPages());
    ServletContextHandler context = new ServletContextHandler();
    context.addServlet(new ServletHolder(servlet), "/*");
    GzipHandler gzip = new GzipHandler();
    // Jetty also goes by a path's ending, and has its own name for the type of scripts.
    gzip.setIncludedMimeTypes(
        "application/json",
        "application/javascript",
        "text/html",
        "text/css",
        "text/javascript",
        "image/svg+xml");
    gzip.setMinGzipSize(1024);
    gzip.setHandler(context);
    jetty.setHandler(gzip);

    InetAddress address = resolve(settings.host());
    InetAddress loopback = InetAddress.getLoopbackAddress();
    try {
      int port = listen(jetty, address, settings.port());
      String url = url(address.isAnyLocalAddress() ? loopback : address, port);
      boolean reachable = address.isAnyLocalAddress() || address.isLoopbackAddress();
      String loopbackUrl = reachable ? url : url(loopback, listen(jetty, loopback, 0));
      LifeCycle.start(jetty);
      return new WebServer(jetty, url, loopbackUrl);
    } catch (RuntimeException e) {
      Arrays.stream(jetty.getConnectors()).forEach(open -> ((ServerConnector) open).close());
      LifeCycle.stop(jetty);
      throw e;
    }
  }

  String url() {
    return url;
  }

  String loopbackUrl() {
    return loopbackUrl;
  }

  void stop() {
    LifeCycle.stop(jetty);
  }

  private static InetAddress resolve(String host) {
    try {
      return InetAddress.getByName(host);
    } catch (UnknownHostException e) {
      throw new UsageException(
          "The console can't listen on '" + host + "'. Give an address of this machine.", e);
    }
  }

  private static int listen(Server jetty, InetAddress address, int port) {
    HttpConfiguration http = new HttpConfiguration();
    http.setRequestHeaderSize(MAX_HEAD);
    http.setSendServerVersion(false);
    ServerConnector connector = new ServerConnector(jetty, 1, 1, new HttpConnectionFactory(http));
    connector.setHost(address.getHostAddress());
    connector.setPort(port);
    connector.setIdleTimeout(IDLE_MILLIS);
    try {
      connector.open();
    } catch (IOException e) {
      throw new UsageException(
          String.format(
              "The console can't listen on port %d of %s: %s. Choose another port or host, or stop the program that has it.",
              port,
              address.getHostAddress(),
              Objects.requireNonNullElse(e.getCause(), e).getMessage()),
          e);
    }
    jetty.addConnector(connector);
    return connector.getLocalPort();
  }

  private static String url(InetAddress address, int port) {
    return "http://" + HostPort.normalizeHost(address.getHostAddress()) + ":" + port;
  }

  /** Jetty's own refusals, in the form of all others. */
  private static final class ProblemPages extends ErrorHandler {
    @Override
    public ByteBuffer badMessageError(int status, @Nullable String reason, HttpFields fields) {
      fields.put(HttpHeader.CONTENT_TYPE, Problem.TYPE);
      String detail =
          status == HttpStatus.URI_TOO_LONG_414
                  || status == HttpStatus.REQUEST_HEADER_FIELDS_TOO_LARGE_431
              ? "The URL and headers may have " + (MAX_HEAD >> 10) + " KB. Use a saved filter."
              : "The request is not well-formed HTTP.";
      return ByteBuffer.wrap(new Problem(status, detail).json());
    }

    @Override
    public void handle(
        String target, Request base, HttpServletRequest request, HttpServletResponse response)
        throws IOException {
      base.setHandled(true);
      response.setContentType(Problem.TYPE);
      response
          .getOutputStream()
          .write(new Problem(response.getStatus(), "The request could not be served.").json());
    }
  }
}
