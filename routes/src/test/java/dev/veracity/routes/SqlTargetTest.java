package dev.veracity.routes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.veracity.core.error.TargetUnavailableException;
import java.util.List;
import org.h2.jdbcx.JdbcDataSource;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;

class SqlTargetTest extends TemplateSupport {
  private static final String INSERT =
      "sql:insert into parts values (:#sku, :#price, :#in_stock)?dataSource=#shop";

  private final JdbcDataSource shop = new JdbcDataSource();
  private final JdbcTemplate sql = new JdbcTemplate(shop);

  @BeforeEach
  void createTable() {
    shop.setURL("jdbc:h2:" + path("shop"));
    sql.execute(
        "create table parts (sku varchar primary key, price decimal(5, 2) check price < 100, stock int)");
    context.getRegistry().bind("shop", shop);
  }

  @Test
  void rowThatTheTableRefusesIsQuarantinedAloneAndInsertedOnceRepaired() throws Exception {
    drop("in/parts.csv", "sku,price,in stock\na,1,5\nb,2,\nc,300,1\nd,free,1\ne,5,1\n");
    startInbox(VeracityTemplates.INGEST, "target", INSERT);
    start(VeracityTemplates.REPROCESS, "replay", "target", INSERT, "period", "50ms");

    awaitFile("in/done/parts.csv");
    assertThat(skus()).containsExactly("a", "b", "e");
    assertThat(count("all=true")).isEqualTo(2);

    operation("repair&all=true&set=price=3&reprocess=true");
    until(() -> count("where=state = 'REPROCESSED'") == 2);
    assertThat(skus()).containsExactly("a", "b", "c", "d", "e");
  }

  @Test
  void databaseOutageQuarantinesNothing() {
    start(VeracityTemplates.INGEST, "in", "from", "direct:in", "target", INSERT);
    shop.setURL("jdbc:h2:" + path("gone") + ";IFEXISTS=TRUE");

    assertThatThrownBy(() -> template.sendBody("direct:in", "sku,price,in stock\na,1,5\n"))
        .hasCauseInstanceOf(TargetUnavailableException.class);
    assertThat(count("all=true")).isZero();
  }

  @Test
  void searchResultsAreInsertedAndAHeaderCannotChangeTheStatement() {
    quarantine(HEADER + "a,-1\nb,-2\n");
    start(
        VeracityTemplates.SEARCH,
        "find",
        "from",
        "direct:find",
        "target",
        "sql:insert into parts values (:#payload_sku, :#payload_price, :#id)?dataSource=#shop");

    template.sendBodyAndHeader("direct:find", "", "CamelSqlQuery", "delete from parts");

    assertThat(skus()).containsExactly("a", "b");
  }

  private List<String> skus() {
    return sql.queryForList("select sku from parts order by sku", String.class);
  }
}
