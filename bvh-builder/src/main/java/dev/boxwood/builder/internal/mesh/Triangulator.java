package dev.boxwood.builder.internal.mesh;

/** Splits faces into triangles inside their outlines, keeping their winding. For one thread. */
final class Triangulator {
  /** A fan's long thin triangles make a poor tree, so larger faces are clipped even if convex. */
  private static final int MAX_FAN_CORNERS = 16;

  /** A corner that turns by less would give a fan a sliver. */
  private static final double MIN_TURN = 1e-3;

  private static final int[] SMALL_FAN = fan(MAX_FAN_CORNERS);

  private final Points points;
  private final Outline outline = new Outline();
  private int tangledFaces;

  Triangulator(Points points) {
    this.points = points;
  }

  /**
   * Splits the face whose vertices start at {@code first}. The result starts with three of its
   * corners, counted from 0, for each of {@code corners - 2} triangles. It must not be changed.
   */
  int[] split(int[] vertices, int first, int corners) {
    boolean hasInside = outline.load(points, vertices, first, corners);
    if (!hasInside || (corners <= MAX_FAN_CORNERS && isClearlyConvex())) {
      return corners <= MAX_FAN_CORNERS ? SMALL_FAN : fan(corners);
    }
    EarClipper clipper = new EarClipper(outline);
    int[] triangles = clipper.clipAll();
    if (clipper.wasTangled() && corners == 4) {
      // Sculpted meshes have twisted quads, and one diagonal covers such a quad as well as the
      // other.
      return SMALL_FAN;
    }
    tangledFaces += clipper.wasTangled() ? 1 : 0;
    return triangles;
  }

  /** Returns how many faces so far could not be split cleanly. */
  int tangledFaces() {
    return tangledFaces;
  }

  private boolean isClearlyConvex() {
    for (int a = outline.size - 2, b = a + 1, c = 0; c < outline.size; a = b, b = c++) {
      if (outline.side(a, b, c) <= 0 || outline.cross(a, b, c) < -MIN_TURN * outline.dot(a, b, c)) {
        return false;
      }
    }
    return true;
  }

  private static int[] fan(int corners) {
    int[] fan = new int[3 * (corners - 2)];
    for (int i = 0; i < corners - 2; i++) {
      fan[3 * i + 1] = i + 1;
      fan[3 * i + 2] = i + 2;
    }
    return fan;
  }
}
