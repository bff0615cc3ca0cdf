package dev.boxwood.builder.internal.mesh;

/** Words counts for warnings and refusals. */
public final class Counts {
  private Counts() {}

  /** Returns, for example, "1 face" or "2 faces". */
  public static String of(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }

  public static String vertices(long count) {
    return count + (count == 1 ? " vertex" : " vertices");
  }
}
