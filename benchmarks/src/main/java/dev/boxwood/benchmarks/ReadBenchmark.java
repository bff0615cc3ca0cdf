package dev.boxwood.benchmarks;

import dev.boxwood.builder.Mesh;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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

/** The time to read one mesh as it is given, and as each of the other formats. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 15)
@Measurement(iterations = 15)
@SuppressWarnings("NullAway.Init") // JMH calls convert first.
public class ReadBenchmark {
  private static final String GIVEN = "given";

  @Param("samples/meshes/knot.obj")
  public String mesh;

  @Param({GIVEN, "stl", "ply", "glb", "text-stl", "text-ply"})
  public String format;

  private Path file;

  @Setup
  public void convert() throws IOException {
    file = Path.of(mesh);
    if (!format.equals(GIVEN)) {
      MeshWriter writer = new MeshWriter(Mesh.read(file));
      file = Files.createTempFile("boxwood", "." + format);
      writer.write(format, file);
    }
  }

  @TearDown
  public void delete() throws IOException {
    if (!format.equals(GIVEN)) {
      Files.delete(file);
    }
  }

  @Benchmark
  public Mesh read() throws IOException {
    return Mesh.read(file);
  }
}
