package dev.boxwood.benchmarks;

import de.javagl.obj.Obj;
import de.javagl.obj.ObjReader;
import dev.boxwood.builder.Baker;
import dev.boxwood.builder.BuildOptions;
import dev.boxwood.builder.Mesh;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Scene;
import dev.boxwood.runtime.Transform;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** The time to read an OBJ, beside de.javagl's reader, and to build a large scene. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 10)
@Measurement(iterations = 5)
@SuppressWarnings("NullAway.Init") // JMH calls bake first.
public class SetUpBenchmark {
  private static final int INSTANCES = 100_000;

  @Param("samples/meshes/knot.obj")
  public String mesh;

  private Bvh bvh;

  @Setup
  public void bake() throws IOException {
    bvh = Bvh.open(Baker.bake(read(), BuildOptions.defaults()));
  }

  @TearDown
  public void close() {
    bvh.close();
  }

  @Benchmark
  public Mesh read() throws IOException {
    return Mesh.read(Path.of(mesh));
  }

  @Benchmark
  public Obj readWithJavagl() throws IOException {
    try (InputStream in = Files.newInputStream(Path.of(mesh))) {
      return ObjReader.read(in);
    }
  }

  @Benchmark
  public Scene scene() {
    SplittableRandom random = new SplittableRandom(1);
    double side = 50 * bvh.bounds().diagonal();
    Scene.Builder scene = Scene.builder();
    for (int i = 0; i < INSTANCES; i++) {
      scene.add(
          bvh,
          Transform.IDENTITY
              .rotate(new double[] {0, 1, 0}, random.nextDouble(7))
              .translate(
                  random.nextDouble(side), random.nextDouble(side), random.nextDouble(side)));
    }
    return scene.build();
  }
}
