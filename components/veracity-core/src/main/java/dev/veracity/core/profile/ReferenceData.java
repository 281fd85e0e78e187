package dev.veracity.core.profile;

import dev.veracity.core.error.UsageException;
import java.util.List;

/** What references and {@code lookup} read: approved rows, and the lists of the settings. */
public interface ReferenceData {
  /** For a profile that was read with no store. */
  ReferenceData NONE =
      new ReferenceData() {
        @Override
        public Presence find(Reference reference, List<Object> values) {
          throw noStore();
        }

        @Override
        public List<String> approvedValues(Reference reference, int limit) {
          throw noStore();
        }

        @Override
        public ConversionList list(Profile profile, String name) {
          throw noStore();
        }

        @Override
        public void requireList(String name) {
          throw noStore();
        }

        @Override
        public void refresh() {}

        private UsageException noStore() {
          return new UsageException(
              "References and lists need a store. Load the profile into one.");
        }
      };

  enum Presence {
    APPROVED,
    NOT_APPROVED,
    MISSING
  }

  /** The values are those of the reference's own fields, in their order. */
  Presence find(Reference reference, List<Object> values);

  /** Up to this many different values that the reference's first field may have. */
  List<String> approvedValues(Reference reference, int limit);

  /** The name is that of a type or an external list, perhaps with a dot and the column to give. */
  ConversionList list(Profile profile, String name);

  /** Throws if the settings of this process name no such external list. */
  void requireList(String name);

  /** What is asked from now on sees every change that has been made. */
  void refresh();
}
