package dev.boxwood.cli.table;

/** Whether a CSV table has a header, as far as the user has said. */
public enum Header {
  YES,
  NO,
  AUTO
}
