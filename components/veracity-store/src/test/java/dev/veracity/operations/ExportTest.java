package dev.veracity.operations;

import static dev.veracity.operations.Desk.OPERATOR;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.veracity.core.error.UsageException;
import dev.veracity.core.export.ExportFormat;
import dev.veracity.core.search.View;
import dev.veracity.core.work.Progress;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExportTest extends AtDesk {

  private String export(View view, String delimiter, boolean header, Path folder)
      throws IOException {
    Object file =
        desk.operations
            .export()
            .toFolder(
                OPERATOR,
                desk.all(),
                view,
                new ExportFormat("parts-1", delimiter, header),
                folder,
                Progress.NONE)
            .get("file");
    try (ZipFile zip = new ZipFile(file.toString())) {
      return new String(
          zip.getInputStream(zip.getEntry("parts-1.csv")).readAllBytes(), StandardCharsets.UTF_8);
    }
  }

  @Test
  void formulasStayTextAndNumbersStayNumbers(@TempDir Path folder) throws IOException {
    desk.ingest("sku,price\n=1+1,-1.50\n@cmd,-2+3\n\"a|;=b\", +x\n");

    String text =
        export(
            new View(List.of("payload.sku", "payload.price"), List.of("-id"), 99),
            "||",
            true,
            folder);

    assertThat(text)
        .isEqualTo(
            "\uFEFFpayload.sku||payload.price\r\n\"a|;=b\"||' +x\r\n'@cmd||'-2+3\r\n'=1+1||-1.50\r\n");
  }

  @Test
  void withNoDisplayFieldsItHoldsAllThatTheRecordsHave(@TempDir Path folder) throws IOException {
    desk.ingest("sku,price,unit price\na,-1,2\nb\n");

    assertThat(export(View.ALL, ",", true, folder).lines().findFirst())
        .hasValue(
            "\uFEFFid,state,error_code,insert_time,mim.Source Filename,payload.sku,payload.price,payload.unit price,body");
    assertThatThrownBy(() -> export(View.ALL, ",", true, folder))
        .hasMessageContaining("already exists");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "../up", "a.zip", "a b"})
  void nameIsOnlyLettersDigitsAndDashes(String name) {
    assertThatThrownBy(() -> new ExportFormat(name, ",", true)).isInstanceOf(UsageException.class);
  }
}
