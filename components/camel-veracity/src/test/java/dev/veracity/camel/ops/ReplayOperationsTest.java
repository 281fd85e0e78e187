package dev.veracity.camel.ops;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.veracity.camel.Veracity;
import dev.veracity.camel.VeracityComponent;
import dev.veracity.core.automation.RuleRunner;
import org.apache.camel.builder.RouteBuilder;
import org.junit.jupiter.api.Test;

class ReplayOperationsTest extends OperationsSupport {
  private void startCollector() throws Exception {
    RouteBuilder.addRoutes(context, routes -> routes.from("veracity:parts").to("mock:replayed"));
  }

  @Test
  void applicationRunsAnAutomaticRule() throws Exception {
    run("save-rule&name=sign&set=price=abs(payload.price)");
    run("save-automation&name=sign&all=true");
    startCollector();

    ingest("target=mock:good", "a,-1\nb,free\n");

    await().untilAsserted(() -> assertThat(count("where=state = 'REPROCESSED'")).isEqualTo(1));
  }

  @Test
  void retryEndsThoughEachReplayComesBackThroughAQueueAsANewRecord() throws Exception {
    run("save-automation&name=again&all=true&retry=true&attempts=2&delay=0s");
    RouteBuilder.addRoutes(
        context,
        routes ->
            routes
                .from("veracity:parts?output=original&delay=20")
                .process(
                    replay ->
                        template.sendBodyAndHeaders(
                            "veracity:parts",
                            replay.getMessage().getBody(),
                            replay.getMessage().getHeaders())));
    RuleRunner rules = VeracityComponent.of(context).operations().ruleRunner();

    template.sendBodyAndHeader("veracity:parts", "order", Veracity.RULE_ATTEMPTS, "{junk");

    await().until(() -> !rules.round() && count("where=state = 'REPROCESSED'") == 2);
    assertThat(rules.round()).isFalse();
    assertThat(count("where=state = 'NEW' and not pending")).isEqualTo(1);
    assertThat(count("all=true")).isEqualTo(3);
  }

  @Test
  void applicationReleasesTheRestAfterATrial() throws Exception {
    ingest("target=mock:good", "a,-1\nb,-2\nc,-3\n");
    Object job = run("repair&all=true&set=price=1&reprocess=true&trial=1&rate=5").get("job");
    assertThat(run("pause&job=" + job)).containsEntry("status", "PAUSED");
    assertThat(run("resume&job=" + job).get("notice")).asString().contains("No collector");

    startCollector();

    await().untilAsserted(() -> assertThat(count("where=state = 'REPROCESSED'")).isEqualTo(3));
    assertThat(run("job&job=" + job)).doesNotContainKey("notice");
  }
}
