package dev.boxwood.runtime;

import static dev.boxwood.runtime.internal.geometry.Vectors.dot;

import dev.boxwood.proto.Vector;
import dev.boxwood.runtime.internal.exposure.Viewpoints;
import dev.boxwood.runtime.internal.scene.Geometry;
import dev.boxwood.runtime.internal.surface.PlacedTriangle;
import dev.boxwood.runtime.internal.surface.Placement;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds from where a point looks out. A ray ignores a surface that it starts on, whichever way it
 * goes, so a point on one is moved just in front of every triangle that it touches.
 */
final class Footing {
  /** A point that was written with six digits is this near its surface, in the mesh's extents. */
  private static final double ON_SURFACE = 0x1p-18;

  /** And no farther than this part of the triangle's size, however wide the mesh is. */
  private static final double MAX_PART = 0x1p-9;

  /** How high a viewpoint stands, in units of the rounding within which a ray starts on a plane. */
  private static final double HEIGHT = 4;

  /** The same at an edge or a corner, which grows by its rounding and must not fill the view. */
  private static final double HEIGHT_AT_EDGE = 256;

  /** The cosine below which two triangles lie back to back. */
  private static final double OPPOSED = -0.999;

  /** Moves settle in a few passes, but for a saddle, where no place is in front of all sides. */
  private static final int PASSES = 32;

  private static final double[] NO_NORMAL = new double[3];

  /** A touched triangle's unit normal, the point's height over it, its lift and its size. */
  @SuppressWarnings("ArrayRecordComponent") // Planes are never tested for equality.
  private record Plane(double[] normal, double height, double lift, double size, long key)
      implements Comparable<Plane> {
    double wanted(boolean flat) {
      return Math.max(HEIGHT * lift, flat ? 0 : Math.min(HEIGHT_AT_EDGE * lift, MAX_PART * size));
    }

    /** Nearest first, and never in the order of the tree. */
    @Override
    public int compareTo(Plane other) {
      int order = Double.compare(Math.abs(height), Math.abs(other.height));
      return order != 0 ? order : Long.compare(key, other.key);
    }
  }

  /** Whether a ray that meets a front is sure to be blocked, and so need not be traced. */
  boolean frontsBlock;

  private final Query query;
  private final Geometry geometry;
  private final Hit nearest = new Hit();
  private final Region around = new Region();
  private final List<Plane> touched = new ArrayList<>();
  private final double[] point = new double[3];

  Footing(Query query, Geometry geometry) {
    this.query = query;
    this.geometry = geometry;
  }

  /** Sets the viewpoint of a place to a point of a triangle, on its front. */
  void placeOnFront(Hit hit, Viewpoints viewpoints, int place) {
    PlacedTriangle triangle = hit.placed();
    triangle.leave(HEIGHT * lift(triangle), point);
    viewpoints.set(place, 0, point, normal(triangle));
  }

  /** Sets the viewpoints of a place to those of a point. One that is not finite has none. */
  void place(double x, double y, double z, Viewpoints viewpoints, int place) {
    if (!Double.isFinite(x + y + z)) {
      return;
    }
    point[0] = x;
    point[1] = y;
    point[2] = z;
    touched.clear();
    // No extent is above the diagonal, which is under four times the reach.
    if (query.closestPoint(x, y, z, 4 * ON_SURFACE * geometry.tree.reach, nearest)) {
      double tolerance = tolerance(nearest);
      if (nearest.t() <= tolerance) {
        query.forEachOverlap(around.sphere(x, y, z, tolerance), this::touch);
      }
    }
    if (touched.isEmpty()) {
      viewpoints.set(place, 0, point, NO_NORMAL);
      return;
    }
    touched.sort(null);
    int turned = stand(viewpoints, place, 0);
    if (turned >= 0) {
      touched.addFirst(touched.remove(turned));
      stand(viewpoints, place, 1);
    }
  }

  private double tolerance(Hit hit) {
    PlacedTriangle triangle = hit.placed();
    Placement placement = geometry.placement(hit.instance());
    Vector min = placement.mesh.header.getMesh().getMin();
    Vector max = placement.mesh.header.getMesh().getMax();
    double extent = 0;
    for (int axis = 0; axis < 3; axis++) {
      extent +=
          Math.abs(triangle.normal(axis))
              * placement.spread(
                  axis, max.getX() - min.getX(), max.getY() - min.getY(), max.getZ() - min.getZ());
    }
    return Math.max(
        HEIGHT * lift(triangle), Math.min(ON_SURFACE * extent, MAX_PART * size(triangle)));
  }

  private void touch(Triangle found) {
    PlacedTriangle triangle = found.placed();
    double height = 0;
    for (int axis = 0; axis < 3; axis++) {
      height += triangle.normal(axis) * (point[axis] - triangle.corner(0, axis));
    }
    long key = (long) found.instance() << Integer.SIZE | found.triangle();
    touched.add(new Plane(normal(triangle), height, lift(triangle), size(triangle), key));
  }

  /**
   * Sets a viewpoint in front of the touched triangles, but for those that turn their backs on
   * earlier ones. Returns the first of those that is just as near, or -1.
   */
  private int stand(Viewpoints viewpoints, int place, int side) {
    List<Plane> planes = new ArrayList<>();
    int turned = -1;
    boolean flat = true;
    for (int i = 0; i < touched.size(); i++) {
      Plane plane = touched.get(i);
      Plane opposed = opposed(plane, planes);
      if (opposed == null) {
        planes.add(plane);
        flat &= dot(plane.normal, planes.getFirst().normal) >= 1 - 0x1p-40;
      } else if (turned < 0
          && Math.abs(plane.height + opposed.height)
              <= HEIGHT * Math.max(plane.lift, opposed.lift)) {
        turned = i;
      }
    }
    double[] origin = moveInFront(planes, flat);
    for (int axis = 0; axis < 3; axis++) {
      origin[axis] += point[axis];
    }
    viewpoints.set(place, side, origin, flat && frontsBlock ? planes.getFirst().normal : NO_NORMAL);
    return turned;
  }

  private static @Nullable Plane opposed(Plane plane, List<Plane> planes) {
    for (Plane other : planes) {
      if (dot(plane.normal, other.normal) < OPPOSED) {
        return other;
      }
    }
    return null;
  }

  /** Returns a short move after which the point stands high enough over each plane. */
  private static double[] moveInFront(List<Plane> planes, boolean flat) {
    double[] move = new double[3];
    boolean moved = true;
    for (int pass = 0; moved && pass < PASSES; pass++) {
      moved = false;
      for (Plane plane : planes) {
        double lacking = plane.wanted(flat) - plane.height - dot(plane.normal, move);
        if (lacking > plane.wanted(flat) / 2) {
          moved = true;
          for (int axis = 0; axis < 3; axis++) {
            move[axis] += lacking * plane.normal[axis];
          }
        }
      }
    }
    return move;
  }

  private static double size(PlacedTriangle triangle) {
    double size = 0;
    for (int axis = 0; axis < 3; axis++) {
      for (int corner = 1; corner < 3; corner++) {
        size = Math.max(size, Math.abs(triangle.corner(corner, axis) - triangle.corner(0, axis)));
      }
    }
    return size;
  }

  private static double lift(PlacedTriangle triangle) {
    return triangle.liftToward(triangle.normal(0), triangle.normal(1), triangle.normal(2));
  }

  static double[] normal(PlacedTriangle triangle) {
    return new double[] {triangle.normal(0), triangle.normal(1), triangle.normal(2)};
  }
}
