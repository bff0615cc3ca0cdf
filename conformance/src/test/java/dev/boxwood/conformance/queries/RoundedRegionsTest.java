package dev.boxwood.conformance.queries;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.boxwood.builder.Baker;
import dev.boxwood.builder.BuildOptions;
import dev.boxwood.builder.Mesh;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Hit;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Region;
import dev.boxwood.runtime.Scene;
import dev.boxwood.runtime.Transform;
import dev.boxwood.tracer.Vec3;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What touches the triangle that was written finds the one that was stored. */
class RoundedRegionsTest {
  @TempDir Path folder;

  private Bvh bake(String obj) throws IOException {
    Mesh mesh = Mesh.read(Files.writeString(folder.resolve("mesh.obj"), obj));
    return Bvh.open(Baker.bake(mesh, BuildOptions.defaults()));
  }

  private static int count(Query query, Region region) {
    Set<Integer> faces = new HashSet<>();
    List<Integer> all = new ArrayList<>();
    query.forEachOverlap(region, found -> faces.add(found.face()));
    query.forEachOverlap(region, found -> all.add(found.face()));
    assertEquals(faces, Set.copyOf(all));
    return all.size();
  }

  /** A wide square at a height is found from both sides, and not from a little way off. */
  private static void assertLevelAt(Query query, double z, double clear) {
    Hit hit = new Hit();
    for (int side : new int[] {-1, 1}) {
      for (double gap : new double[] {0, clear}) {
        double near = z + side * gap;
        double far = z + side * 0.3;
        int expected = gap == 0 ? 2 : 0;
        Region region = new Region();
        region.box(-1, -1, Math.min(near, far), 1, 1, Math.max(near, far));
        assertEquals(expected, count(query, region));
        assertEquals(
            expected,
            count(query, region.frustum(new double[] {0, 0, 3 * side, -3 * side * near})));
        assertEquals(expected, count(query, region.sphere(0, 0, far, 0.3 - gap)));
        assertEquals(gap == 0, query.closestPoint(0, 0, far, 0.3 - gap, hit));
        assertTrue(gap > 0 || hit.t() <= 0.3);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.1, 0.7, -1.3, 1e-5})
  void aRegionThatEndsOnALevelFindsIt(double z) throws IOException {
    String square = "v -900 -900 Z\nv 900 -900 Z\nv 900 900 Z\nv -900 900 Z\nf 1 2 3 4\n";
    try (Bvh bvh = bake(square.replace("Z", "" + z))) {
      assertLevelAt(bvh.newQuery(), z, 1e-6);
      Transform moved = Transform.IDENTITY.scale(2, 1, -7).translate(0, 0, 100.1);
      assertLevelAt(Scene.builder().add(bvh, moved).build().newQuery(), 100.1 - 7 * z, 1e-5);
    }
  }

  /** Spatial splits cut these, so boxes near zero hold parts of triangles with distant corners. */
  @Test
  void aPointOfATrueTriangleIsInItWhateverItsSlope() throws IOException {
    SplittableRandom random = new SplittableRandom(1);
    StringBuilder obj = new StringBuilder();
    double[] middles = random.doubles(3 * 400, -0.1, 0.1).toArray();
    for (int triangle = 0; triangle < 400; triangle++) {
      Vec3 middle = TestRays.point(middles, triangle);
      double size = triangle % 20 == 0 ? 100 : 0.01;
      Vec3 a = TestRays.direction(random).times(size);
      Vec3 b = TestRays.direction(random).times(size);
      for (Vec3 corner : List.of(middle.plus(a), middle.plus(b), middle.minus(a).minus(b))) {
        obj.append("v " + corner.x() + " " + corner.y() + " " + corner.z() + "\n");
      }
      obj.append("f -3 -2 -1\n");
    }
    try (Bvh bvh = bake(obj.toString())) {
      Query query = bvh.newQuery();
      for (int triangle = 0; triangle < 400; triangle++) {
        Vec3 p = TestRays.point(middles, triangle);
        int wanted = triangle;
        for (Region region :
            List.of(
                new Region().box(p.x(), p.y(), p.z(), p.x(), p.y(), p.z()),
                new Region().sphere(p.x(), p.y(), p.z(), 0))) {
          assertFalse(query.overlap(region, found -> found.triangle() != wanted), "" + wanted);
        }
        assertTrue(query.closestPoint(p.x(), p.y(), p.z(), 0, new Hit()));
      }
    }
  }
}
