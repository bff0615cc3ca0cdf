package dev.boxwood.conformance.queries;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.boxwood.builder.Baker;
import dev.boxwood.builder.BuildOptions;
import dev.boxwood.builder.Mesh;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Color;
import dev.boxwood.runtime.Hit;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Ray;
import dev.boxwood.runtime.Rays;
import dev.boxwood.runtime.Scene;
import dev.boxwood.runtime.Transform;
import dev.boxwood.tracer.Vec3;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShadingTest {
  /**
   * Three squares in z = 0, from x = 0, 2 and 4: a bare one, a smooth one, one with zero normals.
   */
  private static final String OBJ =
      """
      mtllib squares.mtl
      v 0 0 0
      v 1 0 0
      v 1 1 0
      v 0 1 0
      f 1 2 3 4
      o sign
      g front
      usemtl red
      v 2 0 0
      v 3 0 0
      v 3 1 0
      v 2 1 0
      vt 0 10
      vt 2 10
      vt 2 14
      vt 0 14
      vn 0 0 1
      vn 30 0 40
      vn 0 0 0
      f 5/1/1 6/2/2 7/3/2 8/4/1
      g back
      v 4 0 0
      v 5 0 0
      v 5 1 0
      v 4 1 0
      f 9//3 10//3 11//3 12//3
      """;

  private static final Vec3 UP = new Vec3(0, 0, 1);

  /** A quarter of the way from the first normal to the second, both of unit length. */
  private static final Vec3 BLENDED = new Vec3(0.15, 0, 0.95).unit();

  private final Hit hit = new Hit();
  private Mesh mesh;

  @BeforeEach
  void read(@TempDir Path folder) throws IOException {
    Files.writeString(folder.resolve("squares.mtl"), "newmtl red\nKd 1 0 0.5\nmap_Kd red.png\n");
    mesh = Mesh.read(Files.writeString(folder.resolve("squares.obj"), OBJ));
  }

  private Bvh bake(BuildOptions options) throws IOException {
    return Bvh.open(Baker.bake(mesh, options));
  }

  private void shoot(Query query, double x, double y, double fromZ) {
    assertTrue(query.closestHit(new Ray().set(x, y, fromZ, 0, 0, -fromZ), hit));
  }

  private void assertNormals(Vec3 shading, Vec3 facing) {
    assertClose(
        shading, new Vec3(hit.shadingNormalX(), hit.shadingNormalY(), hit.shadingNormalZ()));
    assertClose(facing, new Vec3(hit.facingNormalX(), hit.facingNormalY(), hit.facingNormalZ()));
  }

  private static void assertClose(Vec3 expected, Vec3 actual) {
    assertEquals(0, expected.minus(actual).length(), 1e-6, () -> expected + " is not " + actual);
  }

  @Test
  void aHitHasItsFacesNormalsTextureAndNames() throws IOException {
    try (Bvh bvh = bake(BuildOptions.defaults())) {
      for (double y : new double[] {0.125, 0.875}) {
        shoot(bvh.newQuery(), 2.25, y, 1);
        assertEquals(1, hit.face());
        assertNormals(BLENDED, BLENDED);
        assertTrue(hit.hasTextureCoordinates());
        assertEquals(List.of(0.5, 10 + 4 * y), List.of(hit.textureU(), hit.textureV()));
        assertEquals("sign", bvh.objects().get(hit.object()));
        assertEquals("front", bvh.groups().get(hit.group()));
        assertEquals(new Color(1, 0, 0.5f), bvh.materials().get(hit.material()).diffuse());
      }
      shoot(bvh.newQuery(), 2.25, 0.5, -1);
      assertNormals(BLENDED, BLENDED.times(-1));
    }
  }

  @Test
  void whatAFaceLacksHasADefault() throws IOException {
    try (Bvh bvh = bake(BuildOptions.defaults())) {
      shoot(bvh.newQuery(), 0.5, 0.25, 1);
      assertNormals(UP, UP);
      assertFalse(hit.hasTextureCoordinates());
      assertEquals(0, hit.textureV());
      assertEquals(List.of(-1, -1, -1), List.of(hit.object(), hit.group(), hit.material()));
      assertThrows(IllegalStateException.class, () -> hit.vertex(0));
      shoot(bvh.newQuery(), 4.5, 0.25, 1);
      assertNormals(UP, UP);
      assertEquals("back", bvh.groups().get(hit.group()));
    }
  }

  @Test
  void theShadingNormalFollowsAFlippedFront() throws IOException {
    try (Bvh bvh = bake(BuildOptions.defaults().withReverseOrientation(true))) {
      shoot(bvh.newQuery(), 2.25, 0.5, 1);
      assertNormals(BLENDED.times(-1), BLENDED);
    }
  }

  @Test
  void mirroringAndStretchingKeepNormalsAcrossTheSurface() throws IOException {
    try (Bvh bvh = bake(BuildOptions.defaults())) {
      Scene scene = Scene.builder().add(bvh, Transform.IDENTITY.scale(-4, 1, 1)).build();
      shoot(scene.newQuery(), -9, 0.5, 1);
      Vec3 flattened = BLENDED.times(new Vec3(-0.25, 1, 1)).unit();
      assertNormals(flattened, flattened);
    }
  }

  @Test
  void everyHitBlendsTheValuesAtItsOwnCorners() throws IOException {
    double[] positions = Specimen.SHAPE.doubles();
    Rays rays = Specimen.SHAPE.rays(1, 500);
    int hits = 0;
    try (Bvh bvh = Bvh.open(Specimen.bytes())) {
      Query query = bvh.newQuery();
      for (int i = 0; i < rays.size(); i++) {
        Ray ray = rays.get(i, new Ray());
        if (query.closestHit(ray, hit)) {
          hits++;
          Vec3 point = TestRays.origin(ray).plus(TestRays.direction(ray), hit.t());
          assertClose(point, new Vec3(hit.x(), hit.y(), hit.z()));
          assertClose(point, new Vec3(4 * hit.textureU(), 4 * hit.textureV(), point.z()));
          double[] weights = {1 - hit.u() - hit.v(), hit.u(), hit.v()};
          Vec3 normal = Vec3.ZERO;
          for (int corner = 0; corner < 3; corner++) {
            assertEquals(Specimen.SHAPE.indices[3 * hit.triangle() + corner], hit.vertex(corner));
            normal =
                normal.plus(TestRays.point(positions, hit.vertex(corner)).unit(), weights[corner]);
          }
          assertNormals(normal.unit(), normal.unit().times(hit.front() ? 1 : -1));
        }
      }
    }
    assertTrue(hits > 250);
  }

  @Test
  void anyPointOfATriangleCanBeShaded() throws IOException {
    try (Bvh bvh = bake(BuildOptions.defaults())) {
      shoot(bvh.newQuery(), 2.9, 0.1, -1);
      Hit corner = hit.at(1, 0, new Hit());
      assertEquals(List.of(hit.cornerX(1), hit.cornerY(1)), List.of(corner.x(), corner.y()));
      assertEquals(2 * (corner.x() - 2), corner.textureU());
      assertTrue(corner.front());
    }
  }

  @Test
  void aMissHasNumbersButNoSurface() throws IOException {
    try (Bvh bvh = bake(BuildOptions.defaults())) {
      shoot(bvh.newQuery(), 2.5, 0.5, 1);
      assertNormals(new Vec3(0.3, 0, 0.9).unit(), new Vec3(0.3, 0, 0.9).unit());
      assertFalse(bvh.newQuery().closestHit(new Ray(), hit));
      for (Hit miss : List.of(hit, new Hit())) {
        assertEquals(BruteForce.Answer.MISS, BruteForce.Answer.of(miss));
        assertEquals(-1, miss.face());
        assertThrows(IllegalStateException.class, miss::normalX);
        assertThrows(IllegalStateException.class, miss::material);
        assertThrows(IllegalStateException.class, () -> miss.at(0, 0, new Hit()));
      }
    }
  }
}
