package dev.boxwood.runtime;

import dev.boxwood.runtime.internal.surface.PlacedTriangle;

/**
 * A point on a triangle. Make one for each thread and hand it to query after query.
 *
 * <p>t, u, v and the side are held here. The rest is read from the file when asked for, as for any
 * {@link Triangle}.
 */
public final class Hit extends Triangle {
  /** The cosine between two normals above which their surfaces may be one. */
  private static final double SAME_PLANE = 0.999;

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
   * be chosen at any scale. Keep the ray in doubles, and with its {@link Ray#tMin}: that counts as
   * 0, and says that every other surface is hit, however close to the origin it lies.
   *
   * <p>It also keeps clear of the triangle's edges, so that a ray from a room's corner starts in
   * the room. That can fail within a few roundings of the edge of a wedge sharper than about 7
   * degrees.
   *
   * @return the ray that was passed in
   */
  public Ray spawn(double dx, double dy, double dz, Ray ray) {
    PlacedTriangle here = placed();
    here.leave(here.liftToward(dx, dy, dz), scratch);
    return depart(ray.set(scratch[0], scratch[1], scratch[2], dx, dy, dz), false);
  }

  /**
   * Sets a segment from this point to another, such as a light. It starts as {@link #spawn} does. A
   * surface that the other point lies on, to within its rounding, does not count. If that point is
   * a hit, {@link #spawnTo(Hit, Ray)} also knows on which side it is.
   *
   * @return the ray that was passed in
   */
  public Ray spawnTo(double x, double y, double z, Ray ray) {
    PlacedTriangle here = placed();
    double dx = x - x();
    double dy = y - y();
    double dz = z - z();
    double above = onOwnSide(here.clearance(dx, dy, dz));
    here.leave(above != 0 ? above : here.liftToward(dx, dy, dz), scratch);
    ray.between(
        scratch[0],
        scratch[1],
        scratch[2],
        x + above * normalX(),
        y + above * normalY(),
        z + above * normalZ());
    // For those who copy the segment without its tMin.
    return depart(ray.interval(0, 1 - 0x1p-22), true);
  }

  /**
   * Sets a segment from this point to another hit, to ask whether they see each other. Both ends
   * are moved off their surfaces as in {@link #spawn}, and all that lies between them counts. Two
   * points of one flat surface see each other, along the side from which this one was hit.
   *
   * @return the ray that was passed in
   */
  public Ray spawnTo(Hit other, Ray ray) {
    PlacedTriangle here = placed();
    PlacedTriangle there = other.placed();
    double dx = other.x() - x();
    double dy = other.y() - y();
    double dz = other.z() - z();
    double start = here.clearance(dx, dy, dz);
    double end = there.clearance(-dx, -dy, -dz);
    double agreement =
        normalX() * other.normalX() + normalY() * other.normalY() + normalZ() * other.normalZ();
    if ((start != 0 || end != 0) && Math.abs(agreement) > SAME_PLANE) {
      start = onOwnSide(Math.max(start, end));
      end = agreement > 0 ? start : -start;
    } else {
      start = start != 0 ? onOwnSide(start) : here.liftToward(dx, dy, dz);
      end = end != 0 ? other.onOwnSide(end) : there.liftToward(-dx, -dy, -dz);
    }
    double[] target = other.scratch;
    here.leave(start, scratch);
    there.leave(end, target);
    return depart(
        ray.between(scratch[0], scratch[1], scratch[2], target[0], target[1], target[2]), false);
  }

  private double onOwnSide(double lift) {
    return front() ? lift : -lift;
  }

  private Ray depart(Ray ray, boolean openEnd) {
    ray.values[6] = placed().departure(ray.values, openEnd);
    return ray;
  }

  @Override
  public String toString() {
    return isHit()
        ? "Hit[t=" + t() + ", face=" + face() + ", triangle=" + triangle() + "]"
        : "miss";
  }
}
