package dev.veracity.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.veracity.core.message.Json;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipInputStream;

/** What a console answered. */
public final class Answer {
  private final HttpResponse<byte[]> response;

  Answer(HttpResponse<byte[]> response) {
    this.response = response;
  }

  public int status() {
    return response.statusCode();
  }

  public Answer ok() {
    assertThat(status()).as("%s: %s", response.request(), body()).isEqualTo(200);
    return this;
  }

  /** The detail of a problem that must have this status. */
  public String refused(int status) {
    assertThat(status()).as("%s: %s", response.request(), body()).isEqualTo(status);
    assertThat(header("Content-Type")).isEqualTo("application/problem+json");
    assertThat(text("status")).isEqualTo(Integer.toString(status));
    return text("detail");
  }

  public String header(String name) {
    return response.headers().firstValue(name).orElse("");
  }

  public String cookie() {
    return header("Set-Cookie").split(";")[0];
  }

  public byte[] bytes() {
    return response.body();
  }

  public String body() {
    return new String(bytes(), StandardCharsets.UTF_8);
  }

  public Map<String, Object> json() {
    return Json.members(body());
  }

  public String text(String member) {
    return String.valueOf(json().get(member));
  }

  @SuppressWarnings("unchecked")
  public List<Map<String, Object>> list() {
    return (List<Map<String, Object>>) Json.members("{\"all\":" + ok().body() + "}").get("all");
  }

  public String unzipped() throws IOException {
    try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(ok().bytes()))) {
      zip.getNextEntry();
      return new String(zip.readAllBytes(), StandardCharsets.UTF_8);
    }
  }
}
