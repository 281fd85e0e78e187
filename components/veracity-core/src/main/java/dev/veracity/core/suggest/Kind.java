package dev.veracity.core.suggest;

/** What a suggested rule does about a fault. */
enum Kind {
  UNIT("unit"),
  NO_VALUE("noValue"),
  CASE_AND_SPACES("caseAndSpaces"),
  SPELLING("spelling"),
  EXTRA_TEXT("extraText"),
  NEAR_MISS("nearMiss"),
  SLID("slid");

  private final String word;

  Kind(String word) {
    this.word = word;
  }

  /** Its name in JSON. */
  @Override
  public String toString() {
    return word;
  }
}
