package dev.veracity.core.error;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CauseTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Order 17 not found | Order -204 not found",
        "No order ORD-17 in /v1/shops/3 | No order X9 in /v1/shops/41",
        "Lost 3f2b8c1e-0a4d-4e6f-9b7a-1c2d3e4f5a6b. | Lost abcdefab-abcd-abcd-abcd-abcdefabcdef.",
        "Bad hash 0x1F for Order@1b6d3586 | Bad hash deadbeef for Order@abcdef",
        "Can't find 'acme' or \"a b\" | Can't find 'globex' or \"c\"",
        "Key (sku)=(abc) already exists | Key (sku)=(x y) already exists",
        "Expired at 2021-06-01T10:00:00.123Z | Expired at 2021-07-12 09:30:00+02:00",
        "Due Tue Jun 01 10:00:00 CEST 2021 | Due Sat Jan 02 09:00:00 UTC 2021",
        "No rows [1, 2, 3] for a@example.com | No rows [7] for b.c@example.org",
        "Paid $1,200.50 of 3 | Paid $7 of 12"
      })
  void messagesThatDifferInIdsAndNumbersHaveOneCause(String one, String other) {
    assertThat(Cause.of(one)).isEqualTo(Cause.of(other));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Order 17 not found | Order 17 is closed",
        "Can't reach billing:8080, won't retry | Can't reach crm:8080, won't retry",
        "It violates constraint \"orders_pkey\" | It violates constraint \"orders_email_key\""
      })
  void messagesThatDifferInWordsDoNot(String one, String other) {
    assertThat(Cause.of(one)).isNotEqualTo(Cause.of(other));
  }
}
