package dev.boxwood.runtime;

/**
 * A point on a triangle. Make one for each thread and hand it to query after query.
 *
 * <p>t, u, v and the side are held here. The rest is read from the file when asked for, as for any
 * {@link Triangle}.
 */
public final class Hit extends Triangle {
  private final double[] scratch = new double[3];

  /** Makes a miss. */
  public Hit() {}

  /** Returns whether the last query found anything. */
  public boolean isHit() {
    return record.isHit(0);
  }

  /**
   * Returns where along the ray it lies, in units of the direction, or the distance to a closest
   * point. It is infinite after a miss.
   */
  public double t() {
    return record.t(0);
  }

  /** Returns the weight of corner 1. That of corner 0 is 1 - u - v. */
  public double u() {
    return record.u(0);
  }

  /** Returns the weight of corner 2. */
  public double v() {
    return record.v(0);
  }

  /**
   * Returns whether the ray came from the front, or false after a miss. For a closest point it is
   * the side of this triangle's plane, which near an edge is no test of {@link Query#contains}.
   */
  public boolean front() {
    return record.front(0);
  }

  /** Returns x of the point, which is taken from the corners and so lies on the triangle. */
  public double x() {
    return placed().point(0);
  }

  /** Returns y of the point. */
  public double y() {
    return placed().point(1);
  }

  /** Returns z of the point. */
  public double z() {
    return placed().point(2);
  }

  /**
   * Returns x of the interpolated vertex normal, of unit length and on the front side. Where the
   * mesh has none, it is the geometric normal.
   */
  public double shadingNormalX() {
    return placed().shadingNormal(0);
  }

  /** Returns y of the shading normal. */
  public double shadingNormalY() {
    return placed().shadingNormal(1);
  }

  /** Returns z of the shading normal. */
  public double shadingNormalZ() {
    return placed().shadingNormal(2);
  }

  /** Returns x of the shading normal turned to the side that was hit, for two-sided lighting. */
  public double facingNormalX() {
    return front() ? shadingNormalX() : -shadingNormalX();
  }

  /** Returns y of the facing normal. */
  public double facingNormalY() {
    return front() ? shadingNormalY() : -shadingNormalY();
  }

  /** Returns z of the facing normal. */
  public double facingNormalZ() {
    return front() ? shadingNormalZ() : -shadingNormalZ();
  }

  /** Returns whether all three corners have texture coordinates. */
  public boolean hasTextureCoordinates() {
    return attributes().texcoord(triangle(), u(), v(), scratch);
  }

  /** Returns the first interpolated texture coordinate, or 0 if there is none. */
  public double textureU() {
    return hasTextureCoordinates() ? scratch[0] : 0;
  }

  /** Returns the second interpolated texture coordinate, or 0 if there is none. */
  public double textureV() {
    return hasTextureCoordinates() ? scratch[1] : 0;
  }

  /**
   * Sets a ray that leaves this point, to either side, and does not meet the same surface there.
   * The origin is moved off the surface by the rounding of the stored corners, so no epsilon has to
   * be chosen at any scale. Keep the ray in doubles.
   *
   * <p>It also keeps clear of the triangle's edges, so that a ray from a room's corner starts in
   * the room. That can fail within a few roundings of the edge of a wedge sharper than about 7
   * degrees.
   *
   * @return the ray that was passed in
   */
  public Ray spawn(double dx, double dy, double dz, Ray ray) {
    placed().leave(dx, dy, dz, scratch);
    return ray.set(scratch[0], scratch[1], scratch[2], dx, dy, dz);
  }

  /**
   * Sets a segment from this point to another, such as a light. It starts as {@link #spawn} does,
   * and stops 2^-16 of its length short, so as not to meet a surface that the other point lies on.
   * If that point is a hit, {@link #spawnTo(Hit, Ray)} is more exact.
   *
   * @return the ray that was passed in
   */
  public Ray spawnTo(double x, double y, double z, Ray ray) {
    placed().leave(x - x(), y - y(), z - z(), scratch);
    return ray.between(scratch[0], scratch[1], scratch[2], x, y, z).interval(0, 1 - 0x1p-16);
  }

  /**
   * Sets a segment from this point to another hit, to ask whether they see each other. Both ends
   * are moved off their surfaces as in {@link #spawn}, and all that lies between them counts.
   *
   * @return the ray that was passed in
   */
  public Ray spawnTo(Hit other, Ray ray) {
    double dx = other.x() - x();
    double dy = other.y() - y();
    double dz = other.z() - z();
    double[] end = other.scratch;
    placed().leave(dx, dy, dz, scratch);
    other.placed().leave(-dx, -dy, -dz, end);
    return ray.between(scratch[0], scratch[1], scratch[2], end[0], end[1], end[2]);
  }

  @Override
  public String toString() {
    return isHit()
        ? "Hit[t=" + t() + ", face=" + face() + ", triangle=" + triangle() + "]"
        : "miss";
  }
}
