package dev.veracity.core.request;

import dev.veracity.core.error.NotFoundException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Every operation by name. The command line, REST and routes all call these, and only translate.
 */
public final class Catalog {
  private static final List<Operation> ALL =
      Stream.of(
              ProfileRequests.all(),
              SchemaRequests.all(),
              SearchRequests.all(),
              JobRequests.all(),
              StagingRequests.all(),
              SuggestRequests.all(),
              SavedRequests.all(),
              AutomationRequests.all(),
              UserRequests.all(),
              FileRequests.all())
          .flatMap(List::stream)
          .collect(Collectors.toUnmodifiableList());

  private Catalog() {}

  public static List<Operation> all() {
    return ALL;
  }

  public static Operation named(String name) {
    return ALL.stream()
        .filter(operation -> operation.name().equals(name))
        .findFirst()
        .orElseThrow(
            () ->
                new NotFoundException(
                    "There is no operation '"
                        + name
                        + "'. Use one of "
                        + ALL.stream().map(Operation::name).collect(Collectors.joining(", "))
                        + "."));
  }
}
