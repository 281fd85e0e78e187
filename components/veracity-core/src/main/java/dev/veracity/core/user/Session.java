package dev.veracity.core.user;

/** One login of a user. */
public final class Session {
  private final String token;
  private final String csrf;
  private final User user;

  Session(String token, String csrf, User user) {
    this.token = token;
    this.csrf = csrf;
    this.user = user;
  }

  /** The secret that the browser holds. */
  public String token() {
    return token;
  }

  /** A second secret, which the console's page knows and other sites' pages don't. */
  public String csrf() {
    return csrf;
  }

  public User user() {
    return user;
  }
}
