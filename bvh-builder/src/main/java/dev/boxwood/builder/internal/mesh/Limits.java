package dev.boxwood.builder.internal.mesh;

/** The largest meshes that are accepted. See docs/input.md. */
public final class Limits {
  public static final int TRIANGLES = 1 << 27;

  /** Bounds the positions, the normals and the texture coordinates, each on their own. */
  public static final int VERTICES = 3 * TRIANGLES;

  public static final int FACE_CORNERS = 1_000_000;

  private Limits() {}

  /** Adds to a count, or throws {@link GeometryException} if that passes the limit. */
  public static int sum(int count, long more, int limit, String things) {
    if (more > limit - count) {
      throw new GeometryException(exceeded(limit, things));
    }
    return (int) (count + more);
  }

  /** Returns the cause to give for input with more than {@code limit} of some things. */
  public static String exceeded(int limit, String things) {
    return "more than " + limit + " " + things + ", which is the limit";
  }
}
