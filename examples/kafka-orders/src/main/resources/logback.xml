<configuration>
  <appender name="console" class="ch.qos.logback.core.ConsoleAppender">
    <encoder>
      <pattern>%d{HH:mm:ss} ${node:-} %-5level %msg%n</pattern>
    </encoder>
  </appender>
  <logger name="dev.veracity" level="INFO"/>
  <!-- They warn of camel-kafka's unused defaults, and until the broker has made the topic. -->
  <logger name="org.apache.kafka.clients" level="ERROR"/>
  <!-- It warns of any PostgreSQL that is newer than this Flyway. -->
  <logger name="org.flywaydb.core.internal.database.base.Database" level="ERROR"/>
  <root level="WARN">
    <appender-ref ref="console"/>
  </root>
</configuration>
