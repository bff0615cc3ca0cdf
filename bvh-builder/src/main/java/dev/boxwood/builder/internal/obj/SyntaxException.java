package dev.boxwood.builder.internal.obj;

/** A statement cannot be read. Whoever catches this knows the line. */
final class SyntaxException extends Exception {
  final String fault;

  SyntaxException(String fault) {
    super(fault);
    this.fault = fault;
  }
}
