package dev.veracity.core.notice;

import java.util.List;

/** The way to a mail server. */
public interface Mailer {
  /** Returns once the server has taken the mail, and throws if it has not. The text is plain. */
  void send(List<String> to, String subject, String text);
}
