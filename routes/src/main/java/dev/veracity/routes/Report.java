package dev.veracity.routes;

import org.apache.camel.Endpoint;
import org.apache.camel.Exchange;
import org.apache.camel.Processor;
import org.apache.camel.ProducerTemplate;
import org.apache.camel.support.service.ServiceHelper;
import org.apache.camel.support.service.ServiceSupport;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Sends a result on, in an exchange of its own: the work is done, and a failure here must not
 * repeat it.
 */
final class Report extends ServiceSupport implements Processor {
  private static final Logger LOG = LoggerFactory.getLogger(Report.class);

  private final Endpoint to;
  private final ProducerTemplate sender;

  Report(Endpoint to) {
    this.to = to;
    this.sender = to.getCamelContext().createProducerTemplate();
  }

  @Override
  public void process(Exchange done) {
    Exchange report = to.createExchange();
    report.getMessage().getHeaders().putAll(done.getMessage().getHeaders());
    report.getMessage().setBody(done.getMessage().getBody());
    if (sender.send(to, report).isFailed()) {
      LOG.warn("Could not report a result to {}", to, report.getException());
    }
  }

  @Override
  protected void doStart() {
    ServiceHelper.startService(sender);
  }

  @Override
  protected void doStop() {
    ServiceHelper.stopService(sender);
  }
}
