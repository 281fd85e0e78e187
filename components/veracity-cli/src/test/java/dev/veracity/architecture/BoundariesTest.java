package dev.veracity.architecture;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.veracity.routes.VeracityTemplates;
import java.io.ObjectInputStream;
import org.apache.camel.CamelContext;
import org.apache.camel.builder.TemplatedRouteBuilder;
import org.apache.camel.impl.DefaultCamelContext;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What each module may use. It runs here because the command line has all of them. */
class BoundariesTest {
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .withImportOption(location -> !location.contains("-tests.jar"))
          .importPackages("dev.veracity");

  @ParameterizedTest(name = "{0} may use {1}")
  @CsvSource({
    "core, core",
    "store, core|store",
    "camel, core|store|camel",
    "console, core|console",
    "routes, core|camel|routes",
    "cli, core|store|camel|routes|console|cli"
  })
  void moduleUsesOnlyThoseBelowIt(String module, String allowed) {
    String prefix = "dev.veracity." + module;
    assertThat(PRODUCT)
        .as("the classes of " + module)
        .anyMatch(type -> type.getName().startsWith(prefix));

    noClasses()
        .that()
        .resideInAPackage(prefix + "..")
        .should()
        .dependOnClassesThat()
        .haveNameMatching("dev\\.veracity\\.(?!(" + allowed + ")\\.).*")
        .check(PRODUCT);
  }

  @Test
  void onlyTheStoreSpeaksSql() {
    noClasses()
        .that()
        // It reads the SQL state of a target's exception.
        .doNotHaveFullyQualifiedName("dev.veracity.camel.delivery.Faults")
        .and()
        .resideOutsideOfPackages("dev.veracity.store..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("java.sql..", "org.h2..", "org.postgresql..", "org.flywaydb..")
        .check(PRODUCT);
  }

  @Test
  void storeIsUsedOnlyThroughCoresInterface() {
    classes()
        .that()
        .resideInAnyPackage("dev.veracity.store.codec..", "dev.veracity.store.database..")
        .should()
        .onlyHaveDependentClassesThat()
        .resideInAPackage("dev.veracity.store..")
        .check(PRODUCT);
  }

  @Test
  void onlyCoreDecidesWhatIsWritten() {
    noClasses()
        .that()
        .resideOutsideOfPackages("dev.veracity.core..", "dev.veracity.store..")
        .should()
        .dependOnClassesThat()
        .haveNameMatching("dev\\.veracity\\.core\\.(store\\.\\w+Store|record\\.BlockEdit)")
        .check(PRODUCT);
  }

  @Test
  void coreAndStoreKnowNothingOfCamel() {
    noClasses()
        .that()
        .resideInAnyPackage("dev.veracity.core..", "dev.veracity.store..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("org.apache.camel..")
        .check(PRODUCT);
  }

  @Test
  void applicationThatAddsTheComponentGetsNoWebServer() {
    noClasses()
        .that()
        .resideInAnyPackage(
            "dev.veracity.core..",
            "dev.veracity.store..",
            "dev.veracity.camel..",
            "dev.veracity.routes..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "java.net.http..",
            "com.sun.net..",
            "javax.servlet..",
            "io.javalin..",
            "org.eclipse.jetty..")
        .check(PRODUCT);
  }

  @Test
  void applicationThatUsesNoKafkaGetsNoneOfIt() {
    assertThat(getClass().getResource("/org/apache/kafka/clients/consumer/Consumer.class"))
        .isNull();
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.veracity.camel.kafka")
        .or()
        .haveNameMatching(".*\\.KafkaWatch.*")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("org.apache.kafka..", "org.apache.camel.component.kafka..")
        .check(PRODUCT);
  }

  @Test
  void kafkaTemplateNamesTheMissingDependency() throws Exception {
    try (CamelContext context = new DefaultCamelContext()) {
      context.addRoutes(new VeracityTemplates());
      TemplatedRouteBuilder route =
          TemplatedRouteBuilder.builder(context, VeracityTemplates.KAFKA_IMPORT)
              .parameter("profile", "orders")
              .parameter("topic", "dead-letters");
      assertThatThrownBy(route::add).hasStackTraceContaining("org.apache.camel:camel-kafka");
    }
  }

  @Test
  void nothingIsReadWithJavaSerialization() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .areAssignableTo(ObjectInputStream.class)
        .check(PRODUCT);
  }

  @Test
  void noStaticStateChanges() {
    fields()
        .that()
        .areStatic()
        .and()
        .haveNameNotMatching(".*\\$.*")
        .should()
        .beFinal()
        .check(PRODUCT);
  }
}
