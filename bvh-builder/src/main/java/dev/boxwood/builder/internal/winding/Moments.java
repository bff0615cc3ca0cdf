package dev.boxwood.builder.internal.winding;

import dev.boxwood.proto.RimLayout;

/** Integrals over some triangles, taken from a centre, that give their solid angle from afar. */
final class Moments {
  Vec centre;
  private double area;
  private Vec offset = Vec.ZERO;
  private double inertia;
  private Vec dipole = Vec.ZERO;
  private final double[] quadrupole = new double[9];

  Moments(Vec centre) {
    this.centre = centre;
  }

  void add(Vec a, Vec b, Vec c) {
    Moments triangle = new Moments(Vec.centroid(a, b, c));
    triangle.dipole = Vec.area(a, b, c);
    triangle.area = triangle.dipole.length();
    triangle.inertia =
        triangle.area * (a.minus(b).square() + b.minus(c).square() + c.minus(a).square()) / 36;
    add(triangle);
  }

  /** Adds other moments, and moves them to this centre. */
  void add(Moments other) {
    other.moveTo(centre);
    area += other.area;
    offset = offset.plus(other.offset, 1);
    inertia += other.inertia;
    dipole = dipole.plus(other.dipole, 1);
    for (int i = 0; i < 9; i++) {
      quadrupole[i] += other.quadrupole[i];
    }
  }

  /** Moves to the floats that are nearest to the centroid, from where the error is least. */
  void moveToCentroid() {
    Vec to = area > 0 ? centre.plus(offset, 1 / area) : centre;
    moveTo(new Vec((float) to.x(), (float) to.y(), (float) to.z()));
  }

  private void moveTo(Vec to) {
    Vec shift = centre.minus(to);
    inertia += 2 * offset.dot(shift) + area * shift.square();
    offset = offset.plus(shift, area);
    for (int i = 0; i < 9; i++) {
      quadrupole[i] += dipole.get(i / 3) * shift.get(i % 3);
    }
    centre = to;
  }

  /** Writes the floats of the node that starts at a word. */
  void write(double reach, int[] words, int node) {
    double radius = Math.nextUp((float) (reach * (1 + 0x1p-20)));
    words[node + RimLayout.RADIUS] = bits(radius);
    words[node + RimLayout.SPREAD] = bits(Math.sqrt(Math.sqrt(Math.max(0, inertia))));
    for (int axis = 0; axis < 3; axis++) {
      words[node + RimLayout.CENTRE + axis] = bits(centre.get(axis));
      words[node + RimLayout.DIPOLE + axis] = bits(dipole.get(axis) / (radius * radius));
    }
    for (int i = 0; i < 9; i++) {
      words[node + RimLayout.QUADRUPOLE + i] = bits(quadrupole[i] / (radius * radius * radius));
    }
  }

  private static int bits(double value) {
    return Float.floatToIntBits((float) value);
  }
}
