package dev.boxwood.conformance.rendering;

import static dev.boxwood.conformance.rendering.Sketch.X;
import static dev.boxwood.conformance.rendering.Sketch.Y;
import static dev.boxwood.conformance.rendering.Sketch.Z;
import static dev.boxwood.conformance.rendering.Sketch.middle;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.boxwood.runtime.Bvh;
import dev.boxwood.tracer.Method;
import dev.boxwood.tracer.RenderOptions;
import dev.boxwood.tracer.Vec3;
import dev.boxwood.tracer.internal.method.Patches;
import dev.boxwood.tracer.internal.method.Radiosity;
import dev.boxwood.tracer.internal.method.Stage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RadiosityTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"1, 1, 0", "0.5, 1e-6, 0", "2, 1, 5e6"})
  void formFactorOfParallelSquares(double gap, double scale, double offset) throws IOException {
    double x = 1 / gap;
    double root = Math.sqrt(1 + x * x);
    double expected =
        2
            / (Math.PI * x * x)
            * (Math.log(root * root / Math.sqrt(1 + 2 * x * x))
                + 2 * x * root * Math.atan(x / root)
                - 2 * x * Math.atan(x));
    Sketch sketch = new Sketch(folder, scale, offset).material("Ke 1 1 1").quad(Vec3.ZERO, X, Y);
    sketch.material("Kd 0 0 0").quad(Z.times(gap), Y, X);
    assertEquals(expected, receivedInOneStep(sketch) / (scale * scale), 0.002);
  }

  @Test
  void formFactorOfPerpendicularSquares() throws IOException {
    double root = Math.sqrt(2);
    double expected = (Math.PI / 2 - root * Math.atan(1 / root) + Math.log(0.75) / 4) / Math.PI;
    Sketch sketch = new Sketch(folder).material("Ke 1 1 1").quad(Vec3.ZERO, X, Y);
    sketch.material("Kd 0 0 0").quad(new Vec3(-0.5, 0, 0.5), Y, Z);
    assertEquals(0.20004, expected, 1e-5);
    assertEquals(expected, receivedInOneStep(sketch), 0.002);
  }

  @Test
  void aClosedBoxKeepsItsEnergy() throws IOException {
    Vec3 reflectance = new Vec3(0.5, 0.25, 0);
    Sketch sketch =
        new Sketch(folder).material("Kd 0.5 0.25 0", "Ke 1 1 1").box(new Vec3(1, 2, 3), -1);
    try (Bvh bvh = sketch.bake()) {
      Radiosity radiosity = oneSided(bvh);
      Vec3 shot = Vec3.all(22);
      Vec3 expected = Vec3.ZERO;
      for (int step = 0; step < 4; step++) {
        radiosity.step();
        expected = expected.plus(shot);
        shot = shot.times(reflectance);
        assertEquals(0, total(radiosity).minus(expected).length(), 0.005, "step " + step);
      }
      // Such a box is evenly lit, so each patch has the same light within the rays' noise.
      Patches patches = radiosity.patches();
      for (int front = 0; front < patches.sides(); front += 2) {
        assertEquals(expected.x() / 22, radiosity.received(front).x() / patches.area(front), 0.9);
      }
      assertTrue(patches.sides() > 10_000);
    }
  }

  @Test
  void aWallLendsItsColourToWhatTheLampCannotReach() throws IOException {
    Sketch sketch = new Sketch(folder).material("Kd 0.8 0.8 0.8").quad(Y, X.times(4), Z.times(4));
    sketch.material("Kd 0.9 0.1 0.1").quad(Vec3.ZERO, Z.times(4), X.times(4));
    sketch.material("Kd 0 0 0", "Ke 9 9 9").quad(new Vec3(1, 0.9, 0), X.times(0.2), Z.times(0.2));
    RenderOptions options =
        sketch
            .looking(new Vec3(0, 0.5, 1), Y)
            .withMethod(Method.RADIOSITY)
            .withOneSidedLighting(true);
    try (Bvh bvh = sketch.bake()) {
      assertEquals(Vec3.ZERO, middle(bvh, options.withSteps(1)));
      Vec3 ceiling = middle(bvh, options.withSteps(2));
      assertTrue(ceiling.y() > 0 && ceiling.x() > 2 * ceiling.y(), ceiling.toString());
    }
  }

  private static double receivedInOneStep(Sketch sketch) throws IOException {
    try (Bvh bvh = sketch.bake()) {
      Radiosity radiosity = oneSided(bvh);
      radiosity.step();
      return total(radiosity).x();
    }
  }

  private static Radiosity oneSided(Bvh bvh) {
    return new Radiosity(Stage.of(bvh, RenderOptions.defaults().withOneSidedLighting(true)));
  }

  private static Vec3 total(Radiosity radiosity) {
    return IntStream.range(0, radiosity.patches().sides())
        .mapToObj(radiosity::received)
        .reduce(Vec3.ZERO, Vec3::plus);
  }
}
