package dev.boxwood.tracer.internal.method;

import dev.boxwood.runtime.Cull;
import dev.boxwood.runtime.Hit;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Region;
import dev.boxwood.runtime.Triangle;
import dev.boxwood.tracer.Vec3;
import dev.boxwood.tracer.internal.frame.Box;
import dev.boxwood.tracer.internal.frame.Camera;
import dev.boxwood.tracer.internal.frame.Tile;
import dev.boxwood.tracer.internal.light.Facet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A rasteriser with a depth buffer. It asks the tree for the triangles in each tile's frustum and
 * casts no ray, so it is an independent check on the ray tracer.
 */
final class ZBuffer implements Visibility {
  /** A corner in view space or on the screen, with its barycentric coordinates. */
  private record Corner(Vec3 point, Vec3 place) {}

  private static final List<Vec3> PLACES =
      List.of(new Vec3(1, 0, 0), new Vec3(0, 1, 0), new Vec3(0, 0, 1));

  /** The near plane, as a share of the distance to the far side of the mesh. */
  private static final double NEAR = 1e-8;

  private final Stage stage;
  private final Camera camera;
  private final Query query;
  private final double near;
  private final Hit hit = new Hit();
  private final @Nullable Surface[] surfaces = new Surface[Tile.SAMPLES];
  private final long[] ranks = new long[Tile.SAMPLES];

  ZBuffer(Stage stage) {
    this.stage = stage;
    camera = stage.camera();
    query = stage.world().newQuery();
    Box bounds = Box.of(stage.world().bounds());
    near = NEAR * (bounds.centre().minus(camera.eye()).length() + bounds.diagonal());
  }

  @Override
  public @Nullable Surface[] look(Tile tile) {
    Arrays.fill(surfaces, null);
    query.forEachOverlap(frustum(tile), triangle -> draw(triangle, tile));
    return surfaces;
  }

  private Region frustum(Tile tile) {
    int last = Tile.SAMPLES - 1;
    Vec3[] sides =
        camera.sides(tile.left() - 0.5, tile.top() - 0.5, tile.x(last) + 0.5, tile.y(last) + 0.5);
    double[] planes = new double[4 * sides.length];
    for (int i = 0; i < sides.length; i++) {
      planes[4 * i] = sides[i].x();
      planes[4 * i + 1] = sides[i].y();
      planes[4 * i + 2] = sides[i].z();
      planes[4 * i + 3] = -sides[i].dot(camera.eye());
    }
    return new Region().frustum(planes);
  }

  private void draw(Triangle triangle, Tile tile) {
    Vec3 normal = new Vec3(triangle.normalX(), triangle.normalY(), triangle.normalZ());
    boolean front = normal.dot(camera.eye().minus(Facet.corner(triangle, 0))) > 0;
    if (stage.options().cull() == (front ? Cull.FRONT : Cull.BACK) && !triangle.doubleSided()) {
      return;
    }
    Corner[] corners = new Corner[3];
    for (int c = 0; c < 3; c++) {
      corners[c] = new Corner(camera.toView(Facet.corner(triangle, c)), PLACES.get(c));
    }
    List<Corner> polygon = clipAndProject(corners);
    for (int i = 2; i < polygon.size(); i++) {
      fill(polygon.get(0), polygon.get(i - 1), polygon.get(i), triangle, front, tile);
    }
  }

  /** Cuts off what lies before the near plane (Sutherland and Hodgman, 1974). */
  private List<Corner> clipAndProject(Corner[] corners) {
    List<Corner> polygon = new ArrayList<>(4);
    for (int c = 0; c < 3; c++) {
      Corner from = corners[c];
      Corner to = corners[(c + 1) % 3];
      boolean kept = from.point.z() >= near;
      if (kept) {
        polygon.add(new Corner(camera.project(from.point), from.place));
      }
      if (kept != (to.point.z() >= near)) {
        // Always from the kept end, so that both triangles of an edge get the same point.
        polygon.add(kept ? cut(from, to) : cut(to, from));
      }
    }
    return polygon;
  }

  private Corner cut(Corner kept, Corner lost) {
    double share = (kept.point.z() - near) / (kept.point.z() - lost.point.z());
    Vec3 point = kept.point.mix(lost.point, share);
    return new Corner(
        camera.project(new Vec3(point.x(), point.y(), near)), kept.place.mix(lost.place, share));
  }

  /** Tests samples against the three edges (Pineda, 1988). 1 / depth is linear on the screen. */
  private void fill(Corner a, Corner b, Corner c, Triangle triangle, boolean front, Tile tile) {
    Vec3 xs = new Vec3(a.point.x(), b.point.x(), c.point.x());
    Vec3 ys = new Vec3(a.point.y(), b.point.y(), c.point.y());
    int firstColumn = first(xs, tile.left(), tile.stepX());
    int lastColumn = last(xs, tile.left(), tile.stepX());
    int lastRow = last(ys, tile.top(), tile.stepY());
    for (int row = first(ys, tile.top(), tile.stepY()); row <= lastRow; row++) {
      for (int column = firstColumn; column <= lastColumn; column++) {
        int sample = Tile.sample(column, row);
        Vec3 edges = xs.minus(Vec3.all(tile.x(sample))).cross(ys.minus(Vec3.all(tile.y(sample))));
        Vec3 shares = edges.times(1 / (edges.x() + edges.y() + edges.z()));
        if (!(shares.x() >= 0 && shares.y() >= 0 && shares.z() >= 0)) {
          continue;
        }
        Vec3 weights = shares.times(new Vec3(a.point.z(), b.point.z(), c.point.z()));
        double depth = 1 / (weights.x() + weights.y() + weights.z());
        if (isNearest(sample, depth, rank(triangle))) {
          Vec3 place =
              a.place.times(weights.x()).plus(b.place, weights.y()).plus(c.place, weights.z());
          triangle.at(place.y() * depth, place.z() * depth, hit);
          surfaces[sample] = Surface.of(hit, depth, front, stage.finishes());
          ranks[sample] = rank(triangle);
        }
      }
    }
  }

  /** At equal depth the lowest instance and then triangle wins, as for a ray. */
  private static long rank(Triangle triangle) {
    return (long) triangle.instance() << 32 | triangle.triangle();
  }

  private boolean isNearest(int sample, double depth, long rank) {
    Surface held = surfaces[sample];
    return held == null || depth < held.depth() || (depth == held.depth() && rank < ranks[sample]);
  }

  private static int first(Vec3 coordinates, double start, double step) {
    return (int) Math.max(0, Math.ceil((-coordinates.times(-1).max() - start) / step));
  }

  private static int last(Vec3 coordinates, double start, double step) {
    return (int) Math.min(Tile.SIDE - 1, Math.floor((coordinates.max() - start) / step));
  }
}
