package dev.boxwood.builder.internal.compare;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.boxwood.builder.Baker;
import dev.boxwood.builder.BuildOptions;
import dev.boxwood.builder.Mesh;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Ray;
import dev.boxwood.runtime.Rays;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorkTest {
  private static Bvh bake(String sample) throws IOException {
    Mesh mesh = Mesh.read(Path.of("../samples/meshes", sample));
    return Bvh.open(Baker.bake(mesh, BuildOptions.defaults()));
  }

  @ParameterizedTest
  @CsvSource({"room.obj, true", "knot.obj, false", "bowl.obj, false"})
  void onlyARoomIsSeenFromInside(String sample, boolean inside) throws IOException {
    try (Bvh bvh = bake(sample)) {
      double y = RaySets.of(bvh).primary().get(0, new Ray()).originY();
      assertEquals(inside, y == View.point(bvh.bounds(), 0.5, 0.5, 0.5)[1]);
    }
  }

  @ParameterizedTest
  @CsvSource({"0, 0, -1", "0.6, 0.8, 0", "0, -1, 0", "-0.48, -0.6, 0.64"})
  void aViewStartsAtItsEyeAndIsCentredOnItsLookAt(double x, double y, double z) throws IOException {
    try (Bvh room = bake("room.obj")) {
      double[] eye = {0.25, 1.5, 2};
      Rays rays =
          RaySets.of(room, eye, new double[] {eye[0] + x, eye[1] + y, eye[2] + z}).primary();
      double[] mean = new double[3];
      Ray ray = new Ray();
      for (int i = 0; i < rays.size(); i++) {
        rays.get(i, ray);
        assertTrue(ray.originX() == eye[0] && ray.originY() == eye[1] && ray.originZ() == eye[2]);
        mean[0] += ray.directionX() / rays.size();
        mean[1] += ray.directionY() / rays.size();
        mean[2] += ray.directionZ() / rays.size();
      }
      assertArrayEquals(new double[] {x, y, z}, mean, 1e-6);
    }
  }

  @Test
  void ownRaysGetTheQueryThatWasAskedFor() throws IOException {
    try (Bvh room = bake("room.obj")) {
      Work work = new Work();
      work.rays = Rays.of(new double[] {0.25, 1.5, 2, 0, 1, 0, 0, 99, 0, 0, 1, 0}, 6);
      assertTrue(work.raySets(room).getFirst().answers(room, 2)[0] > 0, "a triangle's number");
      work.anyHit = true;
      assertArrayEquals(new int[] {0, -1}, work.copy().raySets(room).getFirst().answers(room, 2));
    }
  }
}
