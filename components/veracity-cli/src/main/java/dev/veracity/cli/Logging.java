package dev.veracity.cli;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.spi.Configurator;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.IThrowableProxy;
import ch.qos.logback.classic.spi.ThrowableProxyUtil;
import ch.qos.logback.core.AppenderBase;
import ch.qos.logback.core.spi.ContextAwareBase;
import dev.veracity.cli.terminal.Text;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import org.slf4j.LoggerFactory;

/**
 * Sets logback up in code, which starts much faster than XML does. Only Veracity's own warnings
 * show: a library's failure reaches the user once, as the command's message.
 */
public final class Logging extends ContextAwareBase implements Configurator {
  private static final String OWN = "dev.veracity";

  @Override
  public void configure(LoggerContext loggers) {
    StandardError appender = new StandardError(loggers.getLogger(OWN));
    appender.setContext(loggers);
    appender.start();
    Logger root = loggers.getLogger(Logger.ROOT_LOGGER_NAME);
    root.addAppender(appender);
    root.setLevel(Level.OFF);
    loggers.getLogger(OWN).setLevel(Level.WARN);
  }

  static void showAll() {
    LoggerContext loggers = (LoggerContext) LoggerFactory.getILoggerFactory();
    loggers.getLogger(Logger.ROOT_LOGGER_NAME).setLevel(Level.INFO);
    loggers.getLogger(OWN).setLevel(Level.DEBUG);
  }

  /** A library's exception may quote a masked value, so it is only named. */
  static String inBrief(ILoggingEvent event) {
    IThrowableProxy cause = event.getThrowableProxy();
    if (cause == null) {
      return event.getFormattedMessage();
    }
    return event.getFormattedMessage()
        + ": "
        + (cause.getClassName().startsWith(OWN)
            ? cause.getMessage()
            : cause.getClassName() + ". Run with --debug to see more.");
  }

  private static String inFull(ILoggingEvent event) {
    String trace = ThrowableProxyUtil.asString(event.getThrowableProxy()).replace("\t", "    ");
    return event.getLevel()
        + " "
        + event.getLoggerName()
        + ": "
        + event.getFormattedMessage()
        + "\n"
        + trace;
  }

  private static final class StandardError extends AppenderBase<ILoggingEvent> {
    private final PrintStream err = new PrintStream(System.err, true, StandardCharsets.UTF_8);
    private final Logger own;

    StandardError(Logger own) {
      this.own = own;
    }

    @Override
    protected void append(ILoggingEvent event) {
      String text = own.isDebugEnabled() ? inFull(event) : inBrief(event);
      text.lines().map(Text::harmless).forEach(err::println);
    }
  }
}
