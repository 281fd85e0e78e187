package dev.veracity.store;

import static dev.veracity.store.Samples.together;
import static org.assertj.core.api.Assertions.assertThat;

import dev.veracity.core.store.ProfileStore;
import java.util.List;
import org.junit.jupiter.api.Test;

abstract class ProfileContract extends StoreContract {
  ProfileContract(TestDatabase database) {
    super(database);
  }

  @Test
  void olderVersionDoesNotBecomeCurrentAgain() {
    ProfileStore profiles = store.profiles();
    profiles.register("calls", "1", "one");
    profiles.register("calls", "2", "two");
    profiles.register("calls", "1", "one");

    assertThat(profiles.current("calls")).isEqualTo("two");
    assertThat(profiles.version("1")).isEqualTo("one");
    assertThat(profiles.current("plans")).isNull();
    assertThat(profiles.version("3")).isNull();
  }

  @Test
  void bareVersionNeverReplacesAnother() {
    ProfileStore profiles = store.profiles();
    profiles.registerBare("calls", "0", "bare");
    assertThat(profiles.current("calls")).isEqualTo("bare");
    profiles.register("calls", "1", "one");
    profiles.registerBare("calls", "2", "bare again");
    assertThat(profiles.current("calls")).isEqualTo("one");
  }

  @Test
  void namesRegisteredAtOnceAreListedAlphabetically() throws Exception {
    List<String> names = List.of("b", "C", "a", "a");
    together(
        4,
        i -> {
          store.profiles().register(names.get(i), names.get(i), "yaml");
          return i;
        });
    assertThat(store.profiles().names()).containsExactly("a", "b", "C");
  }
}
