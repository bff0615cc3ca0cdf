package dev.boxwood.builder.internal.winding;

import dev.boxwood.builder.internal.mesh.MeshData;

/** A point or a way, in stored coordinates. */
record Vec(double x, double y, double z) {
  static final Vec ZERO = new Vec(0, 0, 0);

  static Vec vertex(MeshData mesh, int vertex) {
    int at = 3 * vertex;
    return new Vec(
        mesh.relativePosition(at), mesh.relativePosition(at + 1), mesh.relativePosition(at + 2));
  }

  static Vec corner(MeshData mesh, int triangle, int corner) {
    return vertex(mesh, mesh.indices[3 * triangle + corner]);
  }

  static Vec area(MeshData mesh, int triangle) {
    return area(corner(mesh, triangle, 0), corner(mesh, triangle, 1), corner(mesh, triangle, 2));
  }

  /** Returns a triangle's normal, as long as its area is large. */
  static Vec area(Vec a, Vec b, Vec c) {
    Vec u = b.minus(a);
    Vec v = c.minus(a);
    return new Vec(
        (u.y * v.z - u.z * v.y) / 2, (u.z * v.x - u.x * v.z) / 2, (u.x * v.y - u.y * v.x) / 2);
  }

  static Vec centroid(Vec a, Vec b, Vec c) {
    return new Vec((a.x + b.x + c.x) / 3, (a.y + b.y + c.y) / 3, (a.z + b.z + c.z) / 3);
  }

  double get(int axis) {
    return axis == 0 ? x : axis == 1 ? y : z;
  }

  Vec plus(Vec way, double times) {
    return new Vec(x + times * way.x, y + times * way.y, z + times * way.z);
  }

  Vec minus(Vec other) {
    return new Vec(x - other.x, y - other.y, z - other.z);
  }

  double dot(Vec other) {
    return x * other.x + y * other.y + z * other.z;
  }

  double square() {
    return dot(this);
  }

  double length() {
    return Math.sqrt(square());
  }
}
