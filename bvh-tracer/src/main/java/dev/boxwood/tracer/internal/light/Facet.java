package dev.boxwood.tracer.internal.light;

import dev.boxwood.runtime.Region;
import dev.boxwood.runtime.Traceable;
import dev.boxwood.runtime.Triangle;
import dev.boxwood.tracer.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/** A copy of a triangle: its first corner and the edges from it to the other two. */
public record Facet(
    int instance, int triangle, Vec3 corner, Vec3 edgeU, Vec3 edgeV, Vec3 normal, Finish finish) {
  /** Copies the triangles of the wanted finishes, in an order that no tree changes. */
  public static List<Facet> scan(Traceable world, Finishes finishes, Predicate<Finish> wanted) {
    List<Facet> facets = new ArrayList<>();
    world
        .newQuery()
        .forEachOverlap(
            new Region(),
            triangle -> {
              Finish finish = finishes.of(triangle);
              if (wanted.test(finish)) {
                facets.add(of(triangle, finish));
              }
            });
    facets.sort(Comparator.comparingInt(Facet::instance).thenComparingInt(Facet::triangle));
    return facets;
  }

  private static Facet of(Triangle triangle, Finish finish) {
    Vec3 first = corner(triangle, 0);
    return new Facet(
        triangle.instance(),
        triangle.triangle(),
        first,
        corner(triangle, 1).minus(first),
        corner(triangle, 2).minus(first),
        new Vec3(triangle.normalX(), triangle.normalY(), triangle.normalZ()),
        finish);
  }

  public static Vec3 corner(Triangle triangle, int corner) {
    return new Vec3(triangle.cornerX(corner), triangle.cornerY(corner), triangle.cornerZ(corner));
  }

  public double area() {
    return edgeU.cross(edgeV).length() / 2;
  }

  /** Maps the unit square onto the triangle, by folding it along its diagonal. */
  public Vec3 at(double u, double v) {
    boolean folded = u + v > 1;
    return corner.plus(edgeU, folded ? 1 - u : u).plus(edgeV, folded ? 1 - v : v);
  }
}
