package dev.veracity.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.veracity.store.PostgresServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/** The steps of examples/customer-migration, in this process. */
class MigrationExampleTest extends CommandTest {
  private static final Path EXAMPLE = Path.of("../../examples/customer-migration");
  private static final Pattern WORD = Pattern.compile("'[^']*'|\\S+");

  @Test
  void onH2() throws IOException {
    migrateTo("jdbc:h2:" + path("crm"));
  }

  @Test
  void onPostgresql() throws IOException {
    String url = PostgresServer.shared().freshSchema().url();
    environment.put("VERACITY_URL", url);
    migrateTo(url);
  }

  private void migrateTo(String url) throws IOException {
    JdbcTemplate tables = new JdbcTemplate(new DriverManagerDataSource(url));
    tables.execute(read("tables.sql"));
    Files.createDirectories(folder.resolve("home"));
    write(
        "home/application.properties",
        read("application.properties") + "camel.beans.crm.jdbcUrl = " + url);

    StringBuilder shown = new StringBuilder();
    read("steps.sh")
        .lines()
        .filter(line -> line.startsWith("veracity "))
        .forEach(line -> shown.append(String.join("\n", run(words(line)).exits(0).lines())));

    assertThat(rows(tables, "code, name", "countries"))
        .containsExactly("DE|Germany", "FI|Finland", "NO|Norway", "SE|Sweden");
    assertThat(rows(tables, "id, name, email, country", "customers"))
        .containsExactly(
            "1|Sjöbod Marin|order@sjobod.example|SE",
            "2|Fjellstue Sport|post@fjellstue.example|NO",
            "3|Tangen Fisk, Is og Salt|NO",
            "4|Koivu Kaluste|myynti@koivu.example|FI",
            "5|Brückner Werkzeug|einkauf@brueckner.example|DE");
    assertThat(rows(tables, "id, customer, placed, amount", "orders"))
        .containsExactly(
            "101|1|2021-03-15|1249.50",
            "102|2|2021-04-02|98.90",
            "103|4|2021-04-19|310.00",
            "107|3|2021-05-17|560.00");
    assertThat(shown)
        .contains("Sverige → SE", "Deployed 3 rows to test", "order 6 0 2 4 4 1 4")
        .contains("1 REFERENCE country country is missing", "6 REFERENCE country country is in");
  }

  private static List<String> rows(JdbcTemplate tables, String columns, String table) {
    return tables.queryForList(
        "select concat_ws('|', " + columns + ") from " + table + " order by 1", String.class);
  }

  private static String[] words(String line) {
    return WORD.matcher(line)
        .results()
        .skip(1)
        .map(word -> word.group().replace("'", ""))
        .map(word -> word.matches(".*\\.(csv|yaml)") ? EXAMPLE.resolve(word).toString() : word)
        .toArray(String[]::new);
  }

  private static String read(String name) throws IOException {
    return Files.readString(EXAMPLE.resolve(name));
  }
}
