package dev.boxwood.builder;

/** Lends the tests an option that users do not have, so that a small file gets many chunks. */
public final class SmallChunks {
  private SmallChunks() {}

  public static BuildOptions of(BuildOptions options, int shift) {
    return options.withChunkShift(shift);
  }
}
