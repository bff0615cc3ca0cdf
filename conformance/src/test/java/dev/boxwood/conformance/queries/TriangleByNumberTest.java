package dev.boxwood.conformance.queries;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Hit;
import dev.boxwood.runtime.Region;
import java.io.IOException;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class TriangleByNumberTest {
  private static void assertCorners(double[] corners, int triangle, Hit hit) {
    assertEquals(triangle, hit.triangle());
    for (int corner = 0; corner < 3; corner++) {
      int at = 9 * triangle + 3 * corner;
      double[] read = {hit.cornerX(corner), hit.cornerY(corner), hit.cornerZ(corner)};
      assertArrayEquals(Arrays.copyOfRange(corners, at, at + 3), read);
    }
  }

  @Test
  void eachTriangleIsReadOrHasNoArea() throws IOException {
    double[] corners = Specimen.SHAPE.corners();
    Hit hit = new Hit();
    try (Bvh bvh = Bvh.open(Specimen.bytes())) {
      int stored = corners.length / 9;
      for (int triangle = 0; triangle < stored; triangle++) {
        assertTrue(bvh.triangle(triangle, hit));
        assertCorners(corners, triangle, hit);
        assertEquals(hit.x() / 4, hit.textureU(), 1e-7);
      }
      assertFalse(bvh.triangle(stored + 1, hit) || hit.isHit());
      assertThrows(IndexOutOfBoundsException.class, () -> bvh.triangle(stored + 2, hit));
    }
  }

  @Test
  void aSceneGivesItWhereItIsPlaced() throws IOException {
    Hit hit = new Hit();
    try (TestScene placed = TestScene.exact(1, 4)) {
      for (int instance = 0; instance < 4; instance++) {
        assertTrue(placed.scene.triangle(instance, 7, hit));
        assertEquals(instance, hit.instance());
        assertCorners(placed.corners(instance), 7, hit);
      }
    }
  }

  @Test
  void aFileOfVersion1NeedsNothingMore() throws IOException {
    Hit hit = new Hit();
    try (Bvh bvh = Bvh.open(getClass().getResource("version1/split.bvhpb"))) {
      bvh.newQuery()
          .forEachOverlap(
              new Region(),
              found -> {
                assertTrue(bvh.triangle(found.triangle(), hit));
                assertEquals(found.face(), hit.face());
                assertEquals(found.cornerY(2), hit.cornerY(2));
              });
      assertTrue(hit.isHit());
    }
  }
}
