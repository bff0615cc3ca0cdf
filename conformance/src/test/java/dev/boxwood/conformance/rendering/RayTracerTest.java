package dev.boxwood.conformance.rendering;

import static dev.boxwood.conformance.rendering.Sketch.X;
import static dev.boxwood.conformance.rendering.Sketch.Y;
import static dev.boxwood.conformance.rendering.Sketch.Z;
import static dev.boxwood.conformance.rendering.Sketch.middle;
import static dev.boxwood.conformance.rendering.Sketch.pixels;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.boxwood.builder.BuildOptions;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Cull;
import dev.boxwood.tracer.Method;
import dev.boxwood.tracer.RenderOptions;
import dev.boxwood.tracer.Vec3;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RayTracerTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"1, 0", "1e-6, 0", "1e4, 0", "1, 5e6", "1, 20"})
  void aLitSlopeHasNoAcne(double scale, double offset) throws IOException {
    Sketch sketch = new Sketch(folder, scale, offset);
    Vec3 a = new Vec3(1, 0.13, 0.07);
    Vec3 b = new Vec3(0.11, 0.17, -1);
    for (int i = 0; i < 49; i++) {
      sketch.quad(a.times(i % 7 - 3).plus(b, i / 7 - 3), a, b);
    }
    RenderOptions options =
        sketch
            .looking(new Vec3(0, 3, 1), Vec3.ZERO)
            .withLights(List.of(sketch.place(a.times(9).plus(Y))))
            .withSize(64, 64)
            .withAntialias(1);
    try (Bvh bvh = sketch.bake()) {
      // The z-buffer casts no shadows, and a plane has none.
      int[] unshadowed = pixels(bvh, options.withMethod(Method.ZBUFFER));
      int[] traced = pixels(bvh, options);
      for (int i = 0; i < traced.length; i++) {
        assertEquals(unshadowed[i] & 255, traced[i] & 255, 1.0, "pixel " + i);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"1, 0", "1e-6, 0", "1e4, 0", "1, 5e6", "1, 20"})
  void noLightLeaksIntoAClosedBox(double scale, double offset) throws IOException {
    Sketch sketch = new Sketch(folder, scale, offset).box(Vec3.all(2), -1);
    RenderOptions options =
        sketch.looking(Vec3.all(0.5), Vec3.all(-1)).withSize(64, 64).withFov(20);
    try (Bvh bvh = sketch.bake()) {
      int[] dark = pixels(bvh, options.withLights(List.of(sketch.place(Vec3.all(-9)))));
      for (Vec3 outside : List.of(Vec3.all(9), Y.times(1.001), new Vec3(-1.001, 5, 5))) {
        assertArrayEquals(dark, pixels(bvh, options.withLights(List.of(sketch.place(outside)))));
      }
      int[] lit = pixels(bvh, options.withLights(List.of(sketch.place(Vec3.ZERO))));
      assertTrue(IntStream.range(0, lit.length).allMatch(i -> (lit[i] & 255) > (dark[i] & 255)));
    }
  }

  @Test
  void aCoarseSmoothSurfaceHasNoStepsInItsShadowsEdge() throws IOException {
    Sketch sketch = new Sketch(folder).prism();
    RenderOptions options =
        sketch
            .looking(Z.times(9), Vec3.ZERO)
            .withLights(List.of(new Vec3(99, 0, -20)))
            .withSize(200, 1)
            .withFov(0.05)
            .withAntialias(1);
    try (Bvh bvh = sketch.bake()) {
      int[] unshadowed = pixels(bvh, options.withMethod(Method.ZBUFFER));
      int[] traced = pixels(bvh, options);
      assertTrue((traced[199] & 255) > (traced[0] & 255) + 50);
      for (int i = 0; i < traced.length; i++) {
        assertEquals(unshadowed[i] & 255, traced[i] & 255, 1.0, "pixel " + i);
      }
    }
  }

  @Test
  void smoothNormalsCarryNoLightThroughAWallCloseBy() throws IOException {
    // The round surface that the normals suggest reaches through the box's side at z = 0.9.
    Sketch sketch = new Sketch(folder).prism().box(new Vec3(9, 9, 1.8), -1);
    RenderOptions options =
        sketch.looking(Z.times(0.89), Vec3.ZERO).withLights(List.of(new Vec3(99, 0, 3)));
    try (Bvh bvh = sketch.bake()) {
      assertEquals(middle(bvh, options.withLights(List.of(Z.times(-9)))), middle(bvh, options));
    }
  }

  @Test
  void aMirrorShowsWhatIsBehindTheCameraUpToTheDepth() throws IOException {
    Sketch sketch = new Sketch(folder);
    sketch.material("Kd 0 0 0", "Ks 1 1 1", "illum 3").quad(Vec3.ZERO, X, Y);
    sketch.material("Kd 1 0 0").quad(Z.times(4), Y, X);
    RenderOptions options = sketch.looking(Z.times(2), Vec3.ZERO);
    try (Bvh bvh = sketch.bake()) {
      Vec3 reflected = middle(bvh, options.withDepth(1));
      assertTrue(reflected.x() > 120 && reflected.y() == 0, reflected.toString());
      assertEquals(Vec3.ZERO, middle(bvh, options.withDepth(0)));
    }
  }

  @Test
  void aSlabOfGlassShiftsARayBySnellsLaw() throws IOException {
    // At 45 degrees the ray crosses the slab from x = -0.5, and then goes on for 1 at 45 degrees.
    double landing = -0.5 + Math.tan(Math.asin(Math.sqrt(0.5) / 1.5)) + 1;
    Sketch sketch = new Sketch(folder);
    sketch.material("d 0", "Ni 1.5").box(new Vec3(9, 9, 1), 1);
    sketch.material("Kd 0 0 0", "Ke 0 1 0").quad(new Vec3(landing, 0, -1.5), X.times(0.01), Y);
    RenderOptions options =
        sketch.looking(new Vec3(-2, 0, 2), Vec3.ZERO).withLights(List.of(Z.times(9)));
    try (Bvh bvh = sketch.bake()) {
      assertTrue(middle(bvh, options.withDepth(2)).y() > 235);
      assertTrue(middle(bvh, options.withDepth(1)).y() < 60);
    }
  }

  @Test
  void aCulledFaceIsUnseenAndStillCastsItsShadow() throws IOException {
    Sketch sketch = new Sketch(folder).material("Kd 1 0 0").quad(Vec3.ZERO, X, Y);
    RenderOptions options = sketch.looking(Z.times(3), Vec3.ZERO).withLights(List.of(Z.times(2)));
    try (Bvh open = sketch.bake();
        Bvh covered = sketch.material("Kd 0 1 0").quad(Z, Y, X).bake();
        Bvh spared =
            sketch.bake(BuildOptions.defaults().withDoubleSided(BuildOptions.DoubleSided.ALL))) {
      assertEquals(0, middle(covered, options).x());
      Vec3 floor = middle(covered, options.withCull(Cull.BACK));
      assertEquals(0, floor.y());
      assertTrue(floor.x() > 0 && floor.x() < middle(open, options).x() - 80, floor.toString());
      assertEquals(middle(covered, options), middle(spared, options.withCull(Cull.BACK)));
    }
  }

  @Test
  void tintedGlassSurvivesCullingAndColoursItsShadow() throws IOException {
    Sketch sketch = new Sketch(folder).material("Kd 1 1 1").quad(Vec3.ZERO, X, Y);
    sketch.material("d 0", "Tf 0.1 1 0.1").quad(Z, Y, X);
    try (Bvh bvh = sketch.bake()) {
      RenderOptions through =
          sketch.looking(Z.times(3), Vec3.ZERO).withLights(List.of(Z.times(0.5)));
      RenderOptions under = through.withEye(Z.times(0.5)).withLights(List.of(Z.times(3)));
      for (RenderOptions options : List.of(through.withCull(Cull.BACK), under)) {
        Vec3 color = middle(bvh, options);
        assertTrue(color.y() > 240 && color.x() < 180, color.toString());
      }
    }
  }

  @Test
  void aBackIsLitLikeAFrontUnlessLightingIsOneSided() throws IOException {
    Sketch sketch = new Sketch(folder).quad(Vec3.ZERO, X, Y);
    RenderOptions front = sketch.looking(Z, Vec3.ZERO);
    RenderOptions back = sketch.looking(Z.times(-1), Vec3.ZERO);
    try (Bvh bvh = sketch.bake()) {
      assertEquals(middle(bvh, front), middle(bvh, back));
      assertEquals(middle(bvh, front), middle(bvh, front.withOneSidedLighting(true)));
      assertTrue(middle(bvh, back.withOneSidedLighting(true)).max() < 40);
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.01, 1, 5000})
  void emittersOfAnyStrengthGiveAWellLitPicture(double strength) throws IOException {
    Sketch sketch = new Sketch(folder).material("Kd 0.7 0.7 0.7").box(Vec3.all(2), -1);
    sketch.material("Ke " + strength + " 0 0").quad(Y.times(0.9), X.times(0.3), Z.times(0.3));
    try (Bvh bvh = sketch.bake()) {
      Vec3 floor = middle(bvh, sketch.looking(new Vec3(0, 0, 0.9), Y.times(-1)));
      assertTrue(
          floor.x() > 180 && floor.x() < 250 && floor.x() > floor.y() + 40, floor.toString());
    }
  }
}
