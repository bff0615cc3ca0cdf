package dev.boxwood.runtime.internal.exposure;

import dev.boxwood.proto.LeafLayout;
import dev.boxwood.runtime.internal.exposure.FanTree.Entry;
import dev.boxwood.runtime.internal.geometry.Corners;
import dev.boxwood.runtime.internal.geometry.ShearedRay;
import dev.boxwood.runtime.internal.geometry.TriangleTest;
import dev.boxwood.runtime.internal.surface.Placement;
import dev.boxwood.runtime.internal.tree.Tree;

/**
 * Finds which directions of a fan a lane's triangles block, seen from one point: those within the
 * three planes through the point and a triangle's edges. What comes within rounding of a plane goes
 * to {@link TriangleTest}, so the answers are those of any other walk.
 */
final class Shadow {
  /** Above twice a float's rounding, within which a ray starts on a triangle's plane. */
  private static final double ROUNDING = 0x1.1p-23;

  private final Tree tree;
  private final Fan fan;
  private final ShearedRay ray = new ShearedRay();
  private final Corners corners = new Corners();
  private final TriangleTest test = new TriangleTest();
  private final double[] stored = new double[9];

  // The origin, in stored coordinates.
  double x;
  double y;
  double z;

  // No direction that is asked about goes against this, which may be zero.
  private double normalX;
  private double normalY;
  private double normalZ;

  /** Above what the rounding of doubles may move a ray by. */
  private double blur;

  // How far from where it is stored the lane in hand may be hit, on each axis.
  private double doubtX;
  private double doubtY;
  private double doubtZ;

  /** What that can make of the product of a direction and an edge's plane. */
  private double tolerance;

  Shadow(Placement inPlace, Fan fan) {
    this.fan = fan;
    tree = inPlace.mesh.tree;
    ray.worldBlur = inPlace.blur;
    ray.line[7] = Double.POSITIVE_INFINITY;
  }

  /** Takes the origin and the normal of the viewpoint whose row starts at an index. */
  void standAt(double[] rows, int at) {
    x = rows[at] - tree.originX;
    y = rows[at + 1] - tree.originY;
    z = rows[at + 2] - tree.originZ;
    normalX = rows[at + Viewpoints.NORMAL];
    normalY = rows[at + Viewpoints.NORMAL + 1];
    normalZ = rows[at + Viewpoints.NORMAL + 2];
    double distance = Math.abs(x) + Math.abs(y) + Math.abs(z) + tree.reach;
    blur = ray.worldBlur + 2 * ShearedRay.BLUR * distance;
  }

  /** Returns the directions of a set that a lane blocks. */
  long of(Entry lane, long set) {
    // A box's largest coordinate is that of its centre plus half its side.
    double sideX = lane.farX - lane.nearX;
    double sideY = lane.farY - lane.nearY;
    double sideZ = lane.farZ - lane.nearZ;
    doubtX = ROUNDING / 2 * (Math.abs(lane.farX + lane.nearX) + sideX) + blur;
    doubtY = ROUNDING / 2 * (Math.abs(lane.farY + lane.nearY) + sideY) + blur;
    doubtZ = ROUNDING / 2 * (Math.abs(lane.farZ + lane.nearZ) + sideZ) + blur;
    tolerance = (doubtX + doubtY + doubtZ) * (sideX + sideY + sideZ);
    long left = set;
    for (int slots = lane.slots; slots != 0 && left != 0; slots &= slots - 1) {
      left &= ~of(lane, Integer.numberOfTrailingZeros(slots), left);
    }
    return set & ~left;
  }

  private long of(Entry lane, int slot, long set) {
    float[] points = lane.points;
    int own = slot < LeafLayout.LANES ? 3 : 9;
    double ax = points[0] - x;
    double ay = points[1] - y;
    double az = points[2] - z;
    double abx = points[own] - (double) points[0];
    double aby = points[own + 1] - (double) points[1];
    double abz = points[own + 2] - (double) points[2];
    double acx = points[6] - (double) points[0];
    double acy = points[7] - (double) points[1];
    double acz = points[8] - (double) points[2];
    double ahead = normalX * ax + normalY * ay + normalZ * az + doubt(normalX, normalY, normalZ);
    if (ahead < 0
        && ahead + normalX * abx + normalY * aby + normalZ * abz < 0
        && ahead + normalX * acx + normalY * acy + normalZ * acz < 0) {
      // It lies behind the origin, as all of the surface does that the origin stands on.
      return 0;
    }
    double nx = aby * acz - abz * acy;
    double ny = abz * acx - abx * acz;
    double nz = abx * acy - aby * acx;
    double height = nx * ax + ny * ay + nz * az;
    // The planes' normals point inward, and add up to the triangle's.
    double side = Math.copySign(1, height);
    double x0 = side * (ay * abz - az * aby);
    double y0 = side * (az * abx - ax * abz);
    double z0 = side * (ax * aby - ay * abx);
    double x1 = side * (acy * az - acz * ay);
    double y1 = side * (acz * ax - acx * az);
    double z1 = side * (acx * ay - acy * ax);
    double x2 = side * nx - x0 - x1;
    double y2 = side * ny - y0 - y1;
    double z2 = side * nz - z0 - z1;
    double[] units = fan.units;
    double tolerance = this.tolerance;
    long outside = 0;
    long unsure = 0;
    for (long left = set; left != 0; left &= left - 1) {
      int i = Long.numberOfTrailingZeros(left);
      double dz = units[3 * i + 2];
      double dy = units[3 * i + 1];
      double dx = units[3 * i];
      double edge0 = x0 * dx + y0 * dy + z0 * dz;
      double edge1 = x1 * dx + y1 * dy + z1 * dz;
      double edge2 = x2 * dx + y2 * dy + z2 * dz;
      outside |= Fan.anyNegative(edge0 + tolerance, edge1 + tolerance, edge2 + tolerance) << i;
      unsure |= Fan.anyNegative(edge0 - tolerance, edge1 - tolerance, edge2 - tolerance) << i;
    }
    set &= ~outside;
    // Rays that may start on the triangle's plane are all in doubt.
    unsure = Math.abs(height) > doubt(nx, ny, nz) ? unsure & set : set;
    return unsure == 0 ? set : (set & ~unsure) | exactly(lane.reference, slot, unsure);
  }

  private double doubt(double alongX, double alongY, double alongZ) {
    return Math.abs(alongX) * doubtX + Math.abs(alongY) * doubtY + Math.abs(alongZ) * doubtZ;
  }

  private long exactly(int block, int slot, long set) {
    tree.corners(block, slot, stored);
    ray.line[0] = x;
    ray.line[1] = y;
    ray.line[2] = z;
    long blocked = 0;
    for (; set != 0; set &= set - 1) {
      System.arraycopy(fan.given, 3 * Long.numberOfTrailingZeros(set), ray.line, 3, 3);
      if (ray.begin()) {
        ray.shear();
        corners.set(ray, stored, 0);
        boolean hit = test.rank(ray, corners, tree.precision, false) < Double.POSITIVE_INFINITY;
        blocked |= hit ? Long.lowestOneBit(set) : 0;
      }
    }
    return blocked;
  }
}
