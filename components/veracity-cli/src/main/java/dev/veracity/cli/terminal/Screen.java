package dev.veracity.cli.terminal;

import java.util.Map;

/** What is known of the place where a stream's text appears. */
public final class Screen {
  /** A file or a pipe, where lines may be of any length. */
  public static final Screen NONE = new Screen(false, false, Integer.MAX_VALUE);

  private final boolean terminal;
  private final boolean colour;
  private final int width;

  public Screen(boolean terminal, boolean colour, int width) {
    this.terminal = terminal;
    this.colour = colour;
    this.width = width;
  }

  /** Heeds {@code COLUMNS}, which beats the measured width, {@code NO_COLOR} and {@code TERM}. */
  public static Screen of(boolean terminal, String measured, Map<String, String> environment) {
    String columns = environment.getOrDefault("COLUMNS", terminal ? measured : "");
    int width = terminal ? 80 : NONE.width;
    if (columns.matches("[1-9][0-9]{1,4}")) {
      width = Integer.parseInt(columns);
    }
    boolean capable = terminal && !"dumb".equals(environment.get("TERM"));
    return new Screen(
        capable, capable && environment.getOrDefault("NO_COLOR", "").isEmpty(), width);
  }

  boolean isTerminal() {
    return terminal;
  }

  public boolean hasColour() {
    return colour;
  }

  public int width() {
    return width;
  }

  String paint(Style style, String text) {
    return colour ? style.paint(text) : text;
  }
}
