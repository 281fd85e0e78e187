<configuration>
  <appender name="console" class="ch.qos.logback.core.ConsoleAppender">
    <encoder>
      <pattern>%level %logger{0}: %msg%n</pattern>
    </encoder>
  </appender>
  <!-- The tests fail messages on purpose. Run with -Dlog=WARN to see why. -->
  <root level="${log:-OFF}">
    <appender-ref ref="console"/>
  </root>
</configuration>
