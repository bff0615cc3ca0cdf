package dev.boxwood.cli.table;

/** Whether a CSV table has a header, as far as the user has said. */
public enum Header {
  YES,
  NO,
  AUTO,

  // The content decides wherever it can.
  YES_IN_DOUBT,
  NO_IN_DOUBT;

  /** Returns the same answer for just those tables whose content cannot tell. */
  public Header onlyInDoubt() {
    return this == YES ? YES_IN_DOUBT : this == NO ? NO_IN_DOUBT : this;
  }
}
