<configuration>
  <appender name="console" class="ch.qos.logback.core.ConsoleAppender">
    <encoder>
      <pattern>%d{HH:mm:ss} %-5level %msg%n</pattern>
    </encoder>
  </appender>
  <logger name="dev.veracity" level="INFO"/>
  <!-- It warns of any PostgreSQL that is newer than this Flyway. -->
  <logger name="org.flywaydb.core.internal.database.base.Database" level="ERROR"/>
  <root level="WARN">
    <appender-ref ref="console"/>
  </root>
</configuration>
