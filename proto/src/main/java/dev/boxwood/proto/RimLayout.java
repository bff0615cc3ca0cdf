package dev.boxwood.proto;

/**
 * The words of a node in the section {@code rim_nodes}. A node sums up the triangles of the caps
 * that it and the nodes under it hold. See docs/format.md.
 */
public final class RimLayout {
  public static final int CENTRE = 0;
  public static final int RADIUS = 3;

  /** The fourth root of the integral of the squared distance from the centre over the area. */
  public static final int SPREAD = 4;

  /** The vector area, in units of the radius. */
  public static final int DIPOLE = 5;

  /** By rows, the integral of the normal times the way from the centre, in units of the radius. */
  public static final int QUADRUPOLE = 8;

  /** Three points a, b, c. The node's own triangles are (a, b, c), (a, c, c + 1) and so on. */
  public static final int CORNERS = 17;

  public static final int TRIANGLES = 20;

  /** The first node after this one that is not under it. */
  public static final int SKIP = 21;

  public static final int WORDS = 22;

  /** The most open edges that get rims, which keeps each section within an array. */
  public static final int MAX_POINTS = 1 << 25;

  private RimLayout() {}
}
