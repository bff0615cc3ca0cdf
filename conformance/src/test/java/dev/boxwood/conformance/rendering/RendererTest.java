package dev.boxwood.conformance.rendering;

import static dev.boxwood.conformance.rendering.Sketch.X;
import static dev.boxwood.conformance.rendering.Sketch.Y;
import static dev.boxwood.conformance.rendering.Sketch.Z;
import static dev.boxwood.conformance.rendering.Sketch.middle;
import static dev.boxwood.conformance.rendering.Sketch.pixels;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.boxwood.builder.BuildOptions;
import dev.boxwood.builder.Strategy;
import dev.boxwood.runtime.Bounds;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.tracer.Method;
import dev.boxwood.tracer.RenderOptions;
import dev.boxwood.tracer.Renderer;
import dev.boxwood.tracer.Vec3;
import dev.boxwood.tracer.View;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RendererTest {
  private static final RenderOptions SMALL =
      RenderOptions.defaults().withSize(70, 45).withAntialias(1);

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "RAYTRACE, SHADED",
    "RAYTRACE, AO",
    "RAYTRACE, HEAT",
    "RAYTRACE, BOXES",
    "ZBUFFER, SHADED",
    "ZBUFFER, DEPTH",
    "RADIOSITY, SHADED"
  })
  void thePictureIsTheSameOnAnyNumberOfThreads(Method method, View view) throws IOException {
    RenderOptions options = SMALL.withMethod(method).withView(view).withSteps(2);
    try (Bvh bvh = Sketch.sample("room.obj")) {
      int[] one = pixels(bvh, options.withThreads(1));
      assertArrayEquals(one, pixels(bvh, options.withThreads(5)));
      assertTrue(Arrays.stream(one).distinct().count() > 8);
    }
  }

  @ParameterizedTest
  @CsvSource({"1, 0, 70, 45", "1e-6, 0, 40, 120", "1e9, 0, 140, 40", "1, 5e6, 50, 50"})
  void anyMeshIsFramedWholeAndWellLit(double scale, double offset, int width, int height)
      throws IOException {
    RenderOptions options = SMALL.withSize(width, height);
    try (Bvh bvh = new Sketch(folder, scale, offset).box(new Vec3(3, 1, 2), 1).bake()) {
      int[] mask = pixels(bvh, options.withView(View.FACING));
      int[] shaded = pixels(bvh, options);
      int[] seen = IntStream.range(0, mask.length).filter(i -> (mask[i] & 255) > 0).toArray();
      assertTrue(seen.length > mask.length / 12, "too small");
      for (int i : seen) {
        assertTrue(i % width % (width - 1) > 0 && i / width % (height - 1) > 0, "cut off");
      }
      double red = Arrays.stream(seen).map(i -> shaded[i] >> 16 & 255).average().orElseThrow();
      assertTrue(red > 140 && red < 240, "brightness " + red);
    }
  }

  @Test
  void aThinMeshFillsThePictureThoughItsBoundsAreWide() throws IOException {
    try (Bvh bvh = new Sketch(folder).quad(Vec3.ZERO, new Vec3(9, 9, 9), X).bake()) {
      int[] mask = pixels(bvh, SMALL.withSize(100, 100).withView(View.FACING));
      IntSummaryStatistics rows =
          IntStream.range(0, mask.length)
              .filter(i -> (mask[i] & 255) > 0)
              .map(i -> i / 100)
              .summaryStatistics();
      assertEquals(6, rows.getMin(), 1.0);
      assertEquals(93, rows.getMax(), 1.0);
    }
  }

  @Test
  void aSheetIsWellLitWhicheverWayItFaces() throws IOException {
    for (List<Vec3> sides : List.of(List.of(X, Y), List.of(Y, Z), List.of(Z, X))) {
      try (Bvh bvh = new Sketch(folder).quad(Vec3.ZERO, sides.get(0), sides.get(1)).bake()) {
        assertTrue(middle(bvh, SMALL).x() > 150, sides.toString());
      }
    }
  }

  @Test
  void theCameraEntersARoomButNotASolid() throws IOException {
    try (Bvh room = Sketch.sample("room.obj");
        Bvh knot = Sketch.sample("knot.obj");
        Bvh insideOut = new Sketch(folder).box(Vec3.all(1), -1).bake()) {
      assertTrue(isInside(room));
      assertFalse(isInside(knot));
      assertFalse(isInside(insideOut));
    }
  }

  private static boolean isInside(Bvh bvh) {
    Vec3 eye = Renderer.frame(bvh, SMALL).eye().orElseThrow();
    Bounds box = bvh.bounds();
    return eye.x() < box.maxX() && eye.y() < box.maxY() && eye.z() < box.maxZ();
  }

  @Test
  void rightIsRightAndUpIsUp() throws IOException {
    Sketch sketch = new Sketch(folder).quad(new Vec3(1, 1, 0), X.times(2), Y.times(2));
    RenderOptions options = sketch.looking(Z, Vec3.ZERO).withSize(2, 2).withView(View.NORMALS);
    int none = 0xff000000;
    int plusZ = 0xff8080ff;
    try (Bvh bvh = sketch.bake()) {
      assertArrayEquals(new int[] {none, plusZ, none, none}, pixels(bvh, options));
      assertArrayEquals(new int[] {plusZ, none, none, none}, pixels(bvh, options.withUp(X)));
    }
  }

  @Test
  void antialiasingAveragesLightAndWritesSrgb() throws IOException {
    // A white emitter covers the right half of the one pixel, and a black face the left.
    Sketch sketch =
        new Sketch(folder).material("Kd 0 0 0", "Ke 1 1 1").quad(X, X.times(2), Y.times(2));
    sketch.material("Kd 0 0 0").quad(X.times(-1), X.times(2), Y.times(2));
    try (Bvh bvh = sketch.bake()) {
      assertEquals(
          0xffbcbcbc, pixels(bvh, sketch.looking(Z, Vec3.ZERO).withSize(1, 1).withAntialias(4))[0]);
    }
  }

  @Test
  void facingDepthAndOcclusionShowWhatTheyName() throws IOException {
    Sketch sketch = new Sketch(folder).quad(Vec3.ZERO, X.times(8), Y.times(8));
    sketch.quad(new Vec3(2, 0, 0.05), Y.times(2), X.times(2));
    RenderOptions atFloor = sketch.looking(Z.times(9), X.times(0.9));
    RenderOptions atLid = atFloor.withLookAt(X.times(2));
    try (Bvh bvh = sketch.bake()) {
      Vec3 front = middle(bvh, atFloor.withView(View.FACING));
      Vec3 back = middle(bvh, atLid.withView(View.FACING));
      assertTrue(front.z() > 2 * front.x() && back.x() > 2 * back.z());
      RenderOptions above = sketch.looking(new Vec3(2, 0, 9), X.times(2)).withView(View.DEPTH);
      assertEquals(Vec3.all(255), middle(bvh, above));
      assertEquals(Vec3.all(38), middle(bvh, above.withEye(Z.times(9)).withLookAt(Vec3.ZERO)));
      assertEquals(Vec3.all(255), middle(bvh, atLid.withView(View.AO)));
      assertTrue(middle(bvh, atLid.withEye(Z.times(0.04)).withView(View.AO)).x() < 30);
    }
  }

  @Test
  void heatGrowsWithAWorseTreeAndBoxesWithDepth() throws IOException {
    Sketch sketch = new Sketch(folder);
    IntStream.range(0, 400)
        .forEach(i -> sketch.quad(new Vec3(i % 20, Math.floorDiv(i, 20), i % 3), X, Y));
    try (Bvh good = sketch.bake();
        Bvh flat = sketch.bake(BuildOptions.defaults().withStrategy(Strategy.FLAT))) {
      assertTrue(Renderer.heatMax(flat, SMALL) >= 800 && Renderer.heatMax(good, SMALL) < 200);
      RenderOptions heat = SMALL.withView(View.HEAT).withHeatMax(800);
      assertTrue(middle(flat, heat).y() == 255 && middle(good, heat).y() < 30);
      RenderOptions boxes = SMALL.withView(View.BOXES).withSize(200, 150);
      long bounds = coloured(pixels(good, boxes.withDepth(0)));
      assertTrue(bounds > 200 && coloured(pixels(good, boxes.withDepth(2))) > 2 * bounds);
    }
  }

  private static long coloured(int[] pixels) {
    return Arrays.stream(pixels).filter(rgb -> (rgb & 255) != (rgb >> 16 & 255)).count();
  }

  @Test
  void aFailureInAWorkerReachesTheCaller() throws IOException {
    RenderOptions options =
        SMALL.withProgress(
            (_, _, _) -> {
              throw new ArithmeticException();
            });
    try (Bvh bvh = Sketch.sample("bowl.obj")) {
      assertThrows(ArithmeticException.class, () -> Renderer.render(bvh, options));
    }
  }
}
