package dev.boxwood.builder.internal.mesh;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.boxwood.builder.Mesh;
import dev.boxwood.builder.Meshes;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TopologyTest {
  /**
   * A tetrahedron, then the middle of edge 0-1, a point beyond it, vertex 0 again and a far one.
   */
  private static final float[] XYZ = {
    0, 0, 0, 2, 0, 0, 0, 2, 0, 0, 0, 2, 1, 0, 0, 3, 0, 0, -0f, 0, 0, 9, 8, 7
  };

  private static final int[] SIDES = {0, 1, 3, 1, 2, 3, 2, 0, 3};

  @Test
  void equalPositionsAreJoined() {
    assertCounts(0, 0, 0, withBase(6, 2, 1));
  }

  @Test
  void holesFinsAndFlippedFacesAreCounted() {
    assertCounts(3, 0, 0, withBase());
    assertCounts(0, 0, 3, withBase(0, 1, 2));
    assertCounts(3, 1, 0, withBase(0, 2, 1, 0, 1, 7));
  }

  @Test
  void degenerateTriangleClosesATJunction() {
    assertCounts(3, 0, 0, withBase(0, 2, 4, 4, 2, 1));
    assertCounts(0, 0, 0, withBase(0, 2, 4, 4, 2, 1, 0, 4, 1));
  }

  @Test
  void degenerateLitterOpensNothing() {
    assertCounts(0, 0, 0, withBase(0, 2, 1, 0, 1, 5, 0, 6, 3, 7, 7, 7));
  }

  @Test
  void onlyDegenerateTrianglesBetweenOthersAreKept() {
    assertEquals("{}", withBase(0, 2, 4, 4, 2, 1, 0, 4, 1).leftOut.toString());
    // The same seal with a hole beside it, then with litter that reaches out of the bounds.
    assertEquals("{}", withBase(0, 2, 4, 0, 4, 1).leftOut.toString());
    assertEquals("{6}", withBase(0, 2, 4, 4, 2, 1, 0, 4, 1, 0, 1, 5).leftOut.toString());
    // Along the rim of a hole, and on a closed edge.
    assertEquals("{3}", withBase(0, 4, 1).leftOut.toString());
    assertEquals("{4, 5}", withBase(0, 2, 1, 0, 4, 1, 0, 6, 3).leftOut.toString());
  }

  @Test
  void onlyPartsWithAnOpenEdgeAreOpen() {
    assertEquals("{4}", withBase(0, 1, 2, 3, 7, 5).openTriangles().toString());
    assertEquals("{0, 1, 2, 3, 4}", withBase(0, 2, 1, 0, 1, 7).openTriangles().toString());
  }

  @Test
  void agreesWithCountingEveryEdge() {
    Random random = new Random(1);
    for (int round = 0; round < 200; round++) {
      int vertices = random.nextInt(4, 40);
      int[] indices = random.ints(3L * random.nextInt(20, 200), 0, vertices).toArray();
      MeshData mesh = Meshes.of(random.doubles(3L * vertices).toArray(), indices);
      Topology topology = Topology.of(mesh);
      Map<List<Integer>, int[]> edges = new HashMap<>();
      for (int half = 0; half < indices.length; half++) {
        int from = indices[half];
        int to = indices[next(half)];
        if (!mesh.degenerate.get(half / 3)) {
          List<Integer> edge = List.of(Math.min(from, to), Math.max(from, to));
          int[] uses = edges.computeIfAbsent(edge, _ -> new int[3]);
          uses[from < to ? 0 : 1]++;
          uses[2] += topology.neighbours[half] >= 0 ? 1 : 0;
        }
        assertAnswered(indices, topology.neighbours, half);
      }
      int[] counts = new int[3];
      for (int[] uses : edges.values()) {
        counts[0] += (uses[0] + uses[1]) % 2;
        counts[1] += uses[0] + uses[1] > 2 ? 1 : 0;
        counts[2] += (uses[0] + uses[1]) % 2 == 0 && uses[0] != uses[1] ? 1 : 0;
        assertEquals(2 * Math.min(uses[0], uses[1]), uses[2]);
      }
      assertCounts(counts[0], counts[1], counts[2], topology);
    }
  }

  @Test
  void doubleConeOfValence100000IsClosed() {
    int rim = 100_000;
    double[] xyz = new double[3 * (rim + 2)];
    xyz[2] = 1;
    xyz[5] = -1;
    IntList indices = new IntList();
    for (int i = 0; i < rim; i++) {
      xyz[3 * i + 6] = Math.cos(2 * Math.PI * i / rim);
      xyz[3 * i + 7] = Math.sin(2 * Math.PI * i / rim);
      int next = (i + 1) % rim;
      IntStream.of(0, i + 2, next + 2, 1, next + 2, i + 2).forEach(indices::add);
    }
    MeshData mesh = Meshes.of(xyz, indices.toArray());
    Topology topology = Topology.of(mesh);
    assertCounts(0, 0, 0, topology);
    for (int half = 0; half < mesh.indices.length; half++) {
      assertTrue(topology.neighbours[half] >= 0);
      assertAnswered(mesh.indices, topology.neighbours, half);
    }
  }

  private static void assertAnswered(int[] indices, int[] neighbours, int half) {
    boolean answered = neighbours[half] < 0;
    for (int corner = 0; corner < 3 && !answered; corner++) {
      int other = 3 * neighbours[half] + corner;
      answered =
          neighbours[other] == half / 3
              && indices[other] == indices[next(half)]
              && indices[next(other)] == indices[half];
    }
    assertTrue(answered);
  }

  private static int next(int half) {
    return half % 3 == 2 ? half - 2 : half + 1;
  }

  private static Topology withBase(int... base) {
    int[] indices = IntStream.concat(Arrays.stream(SIDES), Arrays.stream(base)).toArray();
    return Topology.of(Meshes.data(Mesh.of(XYZ, indices)));
  }

  private static void assertCounts(int open, int nonManifold, int inconsistent, Topology topology) {
    assertEquals(
        List.of(open, nonManifold, inconsistent),
        List.of(topology.openEdges, topology.nonManifoldEdges, topology.inconsistentEdges));
  }
}
