package dev.boxwood.conformance.rendering;

import static dev.boxwood.conformance.rendering.Sketch.X;
import static dev.boxwood.conformance.rendering.Sketch.Y;
import static dev.boxwood.conformance.rendering.Sketch.Z;
import static dev.boxwood.conformance.rendering.Sketch.pixels;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Scene;
import dev.boxwood.runtime.Transform;
import dev.boxwood.tracer.Method;
import dev.boxwood.tracer.RenderOptions;
import dev.boxwood.tracer.Renderer;
import dev.boxwood.tracer.Vec3;
import dev.boxwood.tracer.View;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SceneRenderingTest {
  private static final RenderOptions SMALL =
      RenderOptions.defaults()
          .withSize(48, 32)
          .withAntialias(1)
          .withEye(new Vec3(1, 2.5, 7))
          .withLookAt(Vec3.ZERO);

  @TempDir Path folder;

  private static Sketch lampAndFloor(Sketch sketch) {
    sketch.material("Ke 5 5 5").quad(Y.times(3), X, Z);
    return sketch.material("Kd 0.2 0.7 0.2").quad(Vec3.ZERO, Z.times(6), X.times(6));
  }

  private static Sketch panel(Sketch sketch, double x) {
    return sketch.material("Kd 0.8 0.1 0.1").quad(new Vec3(x, 1, 0), X, Y);
  }

  @ParameterizedTest
  @CsvSource({
    "RAYTRACE, SHADED",
    "RAYTRACE, AO",
    "RAYTRACE, NORMALS",
    "ZBUFFER, SHADED",
    "RADIOSITY, SHADED"
  })
  void aSceneLooksLikeTheMeshThatHasAllItsTriangles(Method method, View view) throws IOException {
    RenderOptions options = SMALL.withMethod(method).withView(view).withSteps(2);
    try (Bvh room = lampAndFloor(new Sketch(folder)).bake();
        Bvh panel = panel(new Sketch(folder), 0).bake();
        Bvh whole = panel(panel(lampAndFloor(new Sketch(folder)), -1), 1).bake()) {
      Scene scene =
          Scene.builder()
              .add(room, Transform.IDENTITY)
              .add(panel, Transform.IDENTITY.translate(-1, 0, 0))
              .add(panel, Transform.IDENTITY.translate(1, 0, 0))
              .build();
      int[] expected = pixels(whole, options);
      assertTrue(differing(expected, pixels(room, options)) > 50);
      assertTrue(differing(expected, pixels(scene, options)) < 5);
    }
  }

  private static long differing(int[] first, int[] second) {
    return IntStream.range(0, 3 * first.length)
        .filter(i -> Math.abs(channel(first, i) - channel(second, i)) > 4)
        .count();
  }

  private static int channel(int[] pixels, int index) {
    return (pixels[index / 3] >> (8 * (index % 3))) & 255;
  }

  @ParameterizedTest
  @CsvSource({"BOXES", "HEAT", "SHADED"})
  void aSceneIsFramedByItself(View view) throws IOException {
    try (Bvh box = new Sketch(folder).box(Vec3.all(1), 1).bake()) {
      Scene.Builder row = Scene.builder();
      for (int i = 0; i < 20; i++) {
        row.add(box, Transform.IDENTITY.translate(100 + 2 * (i % 5), 0, 2 * Math.floorDiv(i, 5)));
      }
      RenderOptions options = RenderOptions.defaults().withSize(60, 40).withView(view);
      assertTrue(Arrays.stream(pixels(row.build(), options)).distinct().count() > 30);
    }
  }

  @Test
  void anInterruptionEndsAPicture() throws IOException {
    Thread caller = Thread.currentThread();
    AtomicInteger reports = new AtomicInteger();
    RenderOptions options =
        SMALL
            .withSize(2048, 2048)
            .withProgress(
                (_, _, _) -> {
                  if (reports.incrementAndGet() == 1) {
                    caller.interrupt();
                  }
                });
    try (Bvh room = Sketch.sample("room.obj")) {
      Exception thrown =
          assertThrows(UncheckedIOException.class, () -> Renderer.render(room, options));
      assertTrue(Thread.interrupted());
      assertInstanceOf(InterruptedIOException.class, thrown.getCause());
    }
  }
}
