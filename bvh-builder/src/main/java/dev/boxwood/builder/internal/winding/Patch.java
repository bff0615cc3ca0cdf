package dev.boxwood.builder.internal.winding;

import dev.boxwood.builder.internal.mesh.IntList;
import dev.boxwood.builder.internal.mesh.MeshData;
import dev.boxwood.runtime.internal.geometry.Box;

/**
 * Sheets that meet two at an edge, and so can be turned to face one way: that of the first. All
 * signs here count from that way.
 */
final class Patch {
  /** How often the patch counts. */
  int weight;

  /** Whether each of its triangles counts once instead, whatever the weight says. */
  boolean asWritten;

  /** Whether the patches around it have set its weight. */
  boolean isWall;

  /** The uses of the edges at which it ends. */
  final IntList border = new IntList();

  double area;
  double twoSidedArea;
  Vec vectorArea = Vec.ZERO;

  /** The area that the source turns the patch's way, less what it turns the other. */
  double vote;

  /** The layers of each sheet, if they all have the same. */
  int layers;

  boolean uniform = true;

  private final Box box = new Box();
  private Vec moment = Vec.ZERO;
  private double flux;

  /** A point of the patch, from which sums keep their digits. */
  private final Vec base;

  Patch(int layers, Vec base) {
    this.layers = layers;
    this.base = base;
  }

  void add(MeshData mesh, int triangle, int turn, int sheetLayers) {
    Vec a = Vec.corner(mesh, triangle, 0);
    Vec b = Vec.corner(mesh, triangle, 1);
    Vec c = Vec.corner(mesh, triangle, 2);
    Vec normal = Vec.area(a, b, c);
    Vec centroid = Vec.centroid(a, b, c);
    double size = normal.length();
    area += size;
    twoSidedArea += sheetLayers == 0 ? size : 0;
    vectorArea = vectorArea.plus(normal, turn);
    moment = moment.plus(centroid.minus(base), size);
    flux += turn * normal.dot(a.minus(base));
    vote += size * turn * Integer.signum(sheetLayers);
    uniform &= turn * sheetLayers == layers;
    box.grow((float) centroid.x(), (float) centroid.y(), (float) centroid.z());
  }

  /** Whether every face is there in both windings. */
  boolean isTwoSided() {
    return uniform && layers == 0;
  }

  /** Whether three quarters of the area agree on a front. */
  boolean isDecided() {
    return Math.abs(vote) > area / 2;
  }

  boolean encloses() {
    return encloses(vectorArea, area);
  }

  /** Whether a surface bends around a space more than half a sphere does. */
  static boolean encloses(Vec vectorArea, double area) {
    return vectorArea.length() < area / 2;
  }

  /** Returns the volume of the cone from the patch's centroid, positive if it faces outward. */
  double volume() {
    return area == 0 ? 0 : (flux - moment.dot(vectorArea) / area) / 3;
  }

  boolean surrounds(Patch other) {
    boolean around = true;
    for (int axis = 0; axis < 3; axis++) {
      around &= box.min(axis) < other.box.min(axis) && box.max(axis) > other.box.max(axis);
    }
    return around;
  }
}
