package dev.boxwood.builder.internal.winding;

import static dev.boxwood.proto.RimLayout.WORDS;

import dev.boxwood.builder.internal.mesh.MeshData;
import dev.boxwood.proto.RimLayout;
import dev.boxwood.runtime.internal.geometry.Box;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * Spans each loop with a cap of triangles, under one tree. A run of a loop is cut at its farthest
 * point, which gives a triangle and two shorter runs. Above the loops, the tree halves space.
 */
final class RimTree {
  /** A run of so many edges is a fan. */
  private static final int FAN_EDGES = 4;

  /** Below this depth groups are halved by count, so that no spacing makes the tree deep. */
  private static final int SPATIAL_DEPTH = 48;

  /** The x, y, z of each loop's points, one loop after another. */
  final double[] points;

  @SuppressWarnings("ArrayRecordComponent") // Loops are never compared.
  private record Loop(int[] vertices, Box box) {}

  private final MeshData mesh;
  private final int[] words;
  private int nodeCount;
  private int pointCount;

  RimTree(MeshData mesh, List<int[]> vertices) {
    this.mesh = mesh;
    List<Loop> loops = new ArrayList<>();
    int total = 0;
    int mostNodes = 0;
    for (int[] loop : vertices) {
      Box box = new Box();
      for (int vertex : loop) {
        int at = 3 * vertex;
        box.grow(mesh.positions[at], mesh.positions[at + 1], mesh.positions[at + 2]);
      }
      loops.add(new Loop(loop, box));
      total += loop.length;
      // One for a group, and its runs, of which none has under two edges.
      mostNodes += 1 + (loop.length <= FAN_EDGES + 1 ? 1 : loop.length - 2);
    }
    points = new double[3 * total];
    words = new int[WORDS * mostNodes];
    if (total > 0) {
      addGroup(loops, 0);
    }
  }

  IntBuffer nodes() {
    return IntBuffer.wrap(words, 0, WORDS * nodeCount);
  }

  private Moments addGroup(List<Loop> loops, int depth) {
    int first = pointCount;
    if (loops.size() == 1) {
      for (int vertex : loops.getFirst().vertices) {
        for (int axis = 0; axis < 3; axis++) {
          points[3 * pointCount + axis] = mesh.relativePosition(3 * vertex + axis);
        }
        pointCount++;
      }
      return addRun(first, pointCount - 1);
    }
    int node = open(0, 0, 0, 0);
    Moments moments = new Moments(Vec.vertex(mesh, loops.getFirst().vertices[0]));
    for (List<Loop> part : split(loops, depth)) {
      moments.add(addGroup(part, depth + 1));
    }
    return close(node, moments, first, pointCount - 1);
  }

  /** Cuts the longest side in the middle. Loops that span most of it go apart from the rest. */
  private static List<List<Loop>> split(List<Loop> loops, int depth) {
    Box all = new Box();
    for (Loop loop : loops) {
      all.grow(loop.box);
    }
    int axis = all.longestAxis();
    List<List<Loop>> parts =
        new ArrayList<>(List.of(new ArrayList<>(), new ArrayList<>(), new ArrayList<>()));
    for (Loop loop : loops) {
      boolean low = loop.box.min(axis) + loop.box.max(axis) < all.min(axis) + all.max(axis);
      parts.get(2 * loop.box.side(axis) > all.side(axis) ? 2 : low ? 0 : 1).add(loop);
    }
    parts.removeIf(List::isEmpty);
    int half = loops.size() / 2;
    return parts.size() > 1 && depth < SPATIAL_DEPTH
        ? parts
        : List.of(loops.subList(0, half), loops.subList(half, loops.size()));
  }

  private Moments addRun(int first, int last) {
    Moments moments = new Moments(point(first));
    int node;
    if (last - first <= FAN_EDGES) {
      node = open(first, first + 1, first + 2, last - first - 1);
      for (int i = first + 1; i < last; i++) {
        moments.add(point(first), point(i), point(i + 1));
      }
    } else {
      int apex = farthest(first, last);
      node = open(first, apex, last, 1);
      moments.add(point(first), point(apex), point(last));
      moments.add(addRun(first, apex));
      moments.add(addRun(apex, last));
    }
    return close(node, moments, first, last);
  }

  /** Returns the point in the middle of a run that is the longest detour between its ends. */
  private int farthest(int first, int last) {
    int margin = Math.max(2, (last - first) / 4);
    int best = first + margin;
    double longest = 0;
    for (int i = first + margin; i <= last - margin; i++) {
      double detour = point(i).minus(point(first)).length() + point(i).minus(point(last)).length();
      if (detour > longest) {
        longest = detour;
        best = i;
      }
    }
    return best;
  }

  private int open(int a, int b, int c, int triangles) {
    int node = WORDS * nodeCount++;
    words[node + RimLayout.CORNERS] = a;
    words[node + RimLayout.CORNERS + 1] = b;
    words[node + RimLayout.CORNERS + 2] = c;
    words[node + RimLayout.TRIANGLES] = triangles;
    return node;
  }

  private Moments close(int node, Moments moments, int first, int last) {
    moments.moveToCentroid();
    double square = 0;
    for (int i = first; i <= last; i++) {
      square = Math.max(square, point(i).minus(moments.centre).square());
    }
    moments.write(Math.sqrt(square), words, node);
    words[node + RimLayout.SKIP] = nodeCount;
    return moments;
  }

  private Vec point(int index) {
    return new Vec(points[3 * index], points[3 * index + 1], points[3 * index + 2]);
  }
}
