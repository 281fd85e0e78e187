package dev.veracity.camel.sql;

import dev.veracity.core.message.Body;
import dev.veracity.core.message.Columns;
import dev.veracity.core.message.Row;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.annotation.Nullable;
import org.apache.camel.Endpoint;
import org.apache.camel.component.sql.SqlEndpoint;
import org.springframework.jdbc.core.ColumnMapRowMapper;

/** The result of a camel-sql query, as rows of text. */
public final class SqlList {
  private SqlList() {}

  public static void read(Endpoint query, Consumer<Body> rows) {
    SqlEndpoint sql = (SqlEndpoint) query;
    List<Columns> header = new ArrayList<>(1);
    try (Stream<Map<String, Object>> result =
        sql.getJdbcTemplate().queryForStream(sql.getQuery(), new ColumnMapRowMapper())) {
      result.forEach(
          row -> {
            if (header.isEmpty()) {
              header.add(new Columns(List.copyOf(row.keySet()), ','));
            }
            String[] cells = row.values().stream().map(SqlList::text).toArray(String[]::new);
            rows.accept(Row.of(header.get(0), cells, null));
          });
    }
  }

  private static String text(@Nullable Object value) {
    return value instanceof BigDecimal
        ? ((BigDecimal) value).toPlainString()
        : Objects.toString(value, "");
  }
}
