package dev.veracity.cli.view;

import dev.veracity.cli.terminal.Style;
import dev.veracity.cli.terminal.Table;
import dev.veracity.cli.terminal.Terminal;
import dev.veracity.cli.terminal.Text;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Users, their rights and their secrets. */
public final class UserView {
  private static final List<String> COLUMNS = List.of("USER", "ROLES", "SEES MASKED IN", "TOKENS");

  private UserView() {}

  public static void list(Terminal terminal, List<Result> users) {
    Table table = Table.wrapping(terminal);
    for (Result user : users) {
      table.add(
          COLUMNS, user.get("name"), roles(user), user.joined("unmasked", ", "), tokens(user));
    }
    table.print();
  }

  public static void one(Terminal terminal, Result user) {
    terminal.line(Style.STRONG, "User " + user.text("name"));
    new Facts(terminal)
        .text("roles", roles(user))
        .text("sees masked in", user.joined("unmasked", ", "))
        .text("tokens", tokens(user))
        .print();
    if (user.has("password")) {
      terminal.blank();
      secret(terminal, "The password", user.text("password"));
    }
  }

  /** On a line of its own that is never wrapped, so that it can be copied. */
  public static void secret(Terminal terminal, String what, String secret) {
    terminal.line(what + " is shown only this once:");
    terminal.write(Text.harmless(secret));
  }

  private static String roles(Result user) {
    return user.map("roles").entrySet().stream()
        .map(role -> role.getKey() + "=" + String.valueOf(role.getValue()).toLowerCase(Locale.ROOT))
        .collect(Collectors.joining(", "));
  }

  private static String tokens(Result user) {
    return user.results("tokens").stream()
        .map(token -> token.text("label"))
        .collect(Collectors.joining(", "));
  }
}
