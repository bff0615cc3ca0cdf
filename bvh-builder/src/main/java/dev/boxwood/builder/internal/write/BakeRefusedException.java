package dev.boxwood.builder.internal.write;

/** A mesh cannot be baked with the given options. The message says why, for the user. */
public final class BakeRefusedException extends IllegalArgumentException {
  public BakeRefusedException(String cause) {
    super(cause);
  }
}
