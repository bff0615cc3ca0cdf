package dev.boxwood.runtime.internal.inside;

import dev.boxwood.proto.RimLayout;
import dev.boxwood.runtime.internal.file.Rims;
import dev.boxwood.runtime.internal.surface.Placement;

/**
 * Sums the solid angles that caps take up as seen from a point. A far node counts by its dipole and
 * quadrupole (Barill et al., 2018), and a near triangle exactly (Van Oosterom and Strackee, 1983).
 */
final class CapAngle {
  private static final double SPHERE = 4 * Math.PI;

  /** A flat disc's error, seen along its axis, as a part of its inertia over distance^4. */
  private static final double ERROR = 1.5;

  /** Nearer to a cap than this part of the coordinates, a ray may put a point on the other side. */
  private static final double TOUCH = 0x1p-38;

  /** How far the sum may be from the exact one, if all far nodes were discs that erred one way. */
  double doubt;

  /** Zero, or if the point touches a cap, how far in the world it should step aside. */
  double clearance;

  private final double[] point = new double[3];
  private final Metric metric = new Metric();
  private double far;
  private double tolerance;

  // Half the near angles, as the turn of a complex number and its whole turns: one arc tangent.
  private double real;
  private double imaginary;
  private int turns;

  void start() {
    doubt = 0;
    clearance = 0;
    far = 0;
    real = 1;
    imaginary = 0;
    turns = 0;
  }

  /** Returns the part of the sphere that the backs take up, less the fronts. */
  double sum() {
    double near = imaginary == 0 && real > 0 ? 0 : Math.atan2(imaginary + 0.0, real);
    return (far + 2 * near) / SPHERE + turns;
  }

  /**
   * Adds the caps of an instance. As one long method, it is not compiled anew into each caller.
   *
   * @param opening a node is far from beyond its radius and so many times its spread
   * @param rayLength how far back the ray began that counted this point's crossings
   */
  void add(Placement placement, double[] world, double opening, double rayLength) {
    Rims rims = placement.mesh.shell.rims();
    metric.take(placement);
    placement.storePoint(world[0], world[1], world[2], point);
    double size = placement.mesh.tree.reach + rayLength / placement.leastScale;
    tolerance = TOUCH * size + 4 * placement.blur;
    double scale = placement.mesh.flipped ? -metric.volume : metric.volume;
    double px = point[0];
    double py = point[1];
    double pz = point[2];
    double stretch = metric.stretch;
    double angle = 0;
    double error = 0;
    boolean touches = false;
    for (int node = 0; node < rims.nodes.length; ) {
      double x = rims.value(node + RimLayout.CENTRE) - px;
      double y = rims.value(node + RimLayout.CENTRE + 1) - py;
      double z = rims.value(node + RimLayout.CENTRE + 2) - pz;
      double square = x * x + y * y + z * z;
      double spread = stretch * rims.value(node + RimLayout.SPREAD);
      double reach = stretch * rims.value(node + RimLayout.RADIUS) + opening * spread;
      if (square > reach * reach) {
        double inverse = 1 / square;
        double part = spread * spread * inverse;
        error += part * part;
        angle += inverse > 0 ? fromAfar(rims, node, x, y, z, inverse) : 0;
        node = rims.skip(node);
      } else {
        for (int i = 0; i < rims.nodes[node + RimLayout.TRIANGLES]; i++) {
          touches |= addTriangle(rims, node, i, scale);
        }
        node += RimLayout.WORDS;
      }
    }
    far += scale * angle;
    doubt += ERROR / SPHERE * error;
    if (touches) {
      clearance = Math.max(clearance, 4 * tolerance * placement.leastScale);
    }
  }

  private double fromAfar(Rims rims, int node, double x, double y, double z, double inverse) {
    double u = x;
    double v = y;
    double w = z;
    if (metric.stretch > 1) {
      u = metric.row(0, x, y, z);
      v = metric.row(1, x, y, z);
      w = metric.row(2, x, y, z);
      inverse = 1 / (x * u + y * v + z * w);
    }
    int rows = node + RimLayout.QUADRUPOLE;
    double trace = rims.value(rows) + rims.value(rows + 4) + rims.value(rows + 8);
    double form =
        x * dot(rims, rows, u, v, w)
            + y * dot(rims, rows + 3, u, v, w)
            + z * dot(rims, rows + 6, u, v, w);
    double radius = rims.value(node + RimLayout.RADIUS);
    double flux =
        dot(rims, node + RimLayout.DIPOLE, x, y, z) + radius * (trace - 3 * form * inverse);
    return radius * radius * inverse * Math.sqrt(inverse) * flux;
  }

  private static double dot(Rims rims, int word, double x, double y, double z) {
    return rims.value(word) * x + rims.value(word + 1) * y + rims.value(word + 2) * z;
  }

  /** Returns whether the point lies on the triangle, so that its side is in doubt. */
  private boolean addTriangle(Rims rims, int node, int triangle, double scale) {
    double[] xyz = rims.points;
    int a = rims.corner(node, triangle, 0);
    int b = rims.corner(node, triangle, 1);
    int c = rims.corner(node, triangle, 2);
    double ux = xyz[b] - xyz[a];
    double uy = xyz[b + 1] - xyz[a + 1];
    double uz = xyz[b + 2] - xyz[a + 2];
    double vx = xyz[c] - xyz[a];
    double vy = xyz[c + 1] - xyz[a + 1];
    double vz = xyz[c + 2] - xyz[a + 2];
    double nx = uy * vz - uz * vy;
    double ny = uz * vx - ux * vz;
    double nz = ux * vy - uy * vx;
    double normal = Math.abs(nx) + Math.abs(ny) + Math.abs(nz);
    if (normal == 0) {
      return false;
    }
    double ax = xyz[a] - point[0];
    double ay = xyz[a + 1] - point[1];
    double az = xyz[a + 2] - point[2];
    double bx = ax + ux;
    double by = ay + uy;
    double bz = az + uz;
    double cx = ax + vx;
    double cy = ay + vy;
    double cz = az + vz;
    double toA = Math.sqrt(metric.dot(ax, ay, az, ax, ay, az));
    double toB = Math.sqrt(metric.dot(bx, by, bz, bx, by, bz));
    double toC = Math.sqrt(metric.dot(cx, cy, cz, cx, cy, cz));
    double product = toA * toB * toC;
    double height = nx * ax + ny * ay + nz * az;
    double cosine =
        product
            + toC * metric.dot(ax, ay, az, bx, by, bz)
            + toA * metric.dot(bx, by, bz, cx, cy, cz)
            + toB * metric.dot(cx, cy, cz, ax, ay, az);
    if (cosine <= 0x1p-40 * product && Math.abs(height) <= tolerance * normal + 0x1p-44 * product) {
      return true;
    }
    turn(cosine, scale * height);
    return false;
  }

  private void turn(double cosine, double sine) {
    double shrink = 1 / (Math.abs(real) + Math.abs(imaginary));
    double next = (imaginary * cosine + real * sine) * shrink;
    real = (real * cosine - imaginary * sine) * shrink;
    // Turning toward the other half of the plane, it can only have passed half a turn.
    int wasBelow = signBit(imaginary);
    int passed = (wasBelow ^ signBit(next)) & ~(wasBelow ^ signBit(sine));
    turns += passed * (1 - 2 * wasBelow);
    imaginary = next;
  }

  /** Returns 1 below zero, and 0 for either zero. A branch here would be a coin toss. */
  private static int signBit(double value) {
    return (int) (Double.doubleToRawLongBits(value + 0.0) >>> 63);
  }
}
