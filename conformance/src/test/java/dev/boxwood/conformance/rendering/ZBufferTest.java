package dev.boxwood.conformance.rendering;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.boxwood.builder.BuildOptions;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Cull;
import dev.boxwood.tracer.Method;
import dev.boxwood.tracer.RenderOptions;
import dev.boxwood.tracer.Vec3;
import dev.boxwood.tracer.internal.frame.Tile;
import dev.boxwood.tracer.internal.method.Stage;
import dev.boxwood.tracer.internal.method.Visibility;
import dev.boxwood.tracer.internal.method.Visibility.Surface;
import java.io.IOException;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ZBufferTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "room.obj, NONE",
    "room.obj, BACK",
    "bowl.obj, BACK",
    "bowl.obj, FRONT",
    "knot.obj, NONE"
  })
  void seesWhatRaysSeeInTheSamples(String name, Cull cull) throws IOException {
    try (Bvh bvh = Sketch.sample(name)) {
      assertSameSurfaces(bvh, RenderOptions.defaults().withCull(cull), 1e-5);
    }
  }

  @ParameterizedTest
  @CsvSource({"1, 0, false", "1e-6, 0, true", "1e4, 0, false", "1, 5e6, true"})
  void clipsTrianglesThatReachBehindTheEye(double scale, double offset, boolean reversed)
      throws IOException {
    SplittableRandom random = new SplittableRandom(1);
    Supplier<Vec3> any =
        () -> new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
    Sketch sketch = new Sketch(folder, scale, offset).box(Vec3.all(8), reversed ? 1 : -1);
    for (int i = 0; i < 40; i++) {
      sketch.quad(any.get(), any.get(), any.get());
    }
    try (Bvh bvh = sketch.bake(BuildOptions.defaults().withReverseOrientation(reversed))) {
      for (Cull cull : List.of(Cull.NONE, Cull.BACK)) {
        assertSameSurfaces(
            bvh, sketch.looking(any.get(), any.get()).withFov(120).withCull(cull), 1e-3);
      }
    }
  }

  private static void assertSameSurfaces(Bvh bvh, RenderOptions options, double tolerance) {
    Stage stage = Stage.of(bvh, options.withSize(96, 96));
    Visibility rays = stage.visibility();
    Visibility raster = Stage.of(bvh, stage.options().withMethod(Method.ZBUFFER)).visibility();
    int compared = 0;
    for (int cell = 0; cell < 9; cell++) {
      double left = cell % 3 * Tile.SIDE + 0.5;
      double top = cell / 3 * Tile.SIDE + 0.5;
      Tile tile = new Tile(stage.camera(), left, top, 1, 1, 0, 1);
      Surface[] traced = rays.look(tile).clone();
      // A sample is away from edges if rays a hundredth of a pixel around it see the same face.
      BitSet onEdge = new BitSet();
      for (int corner = 0; corner < 4; corner++) {
        double x = left + (corner % 2 == 0 ? 0.01 : -0.01);
        double y = top + (corner < 2 ? 0.01 : -0.01);
        Surface[] beside = rays.look(new Tile(stage.camera(), x, y, 1, 1, 0, 1));
        IntStream.range(0, Tile.SAMPLES)
            .filter(i -> face(beside[i]) != face(traced[i]))
            .forEach(onEdge::set);
      }
      Surface[] drawn = raster.look(tile);
      for (int i = onEdge.nextClearBit(0); i < Tile.SAMPLES; i = onEdge.nextClearBit(i + 1)) {
        String where = "at " + tile.x(i) + ", " + tile.y(i);
        assertEquals(face(traced[i]), face(drawn[i]), where);
        if (traced[i] != null) {
          assertEquals(1, drawn[i].depth() / traced[i].depth(), tolerance, where);
          assertEquals(traced[i].front(), drawn[i].front(), where);
          assertEquals(1, traced[i].normal().dot(drawn[i].normal()), 1e-4, where);
          compared++;
        }
      }
    }
    assertTrue(compared > 500, "only " + compared + " samples saw a face");
  }

  private static int face(Surface surface) {
    return surface == null ? -1 : surface.face();
  }
}
