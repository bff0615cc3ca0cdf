package dev.boxwood.builder.internal.source;

/** A statement cannot be read. Whoever catches this knows the line. */
public final class SyntaxException extends Exception {
  public final String fault;

  public SyntaxException(String fault) {
    super(fault);
    this.fault = fault;
  }
}
