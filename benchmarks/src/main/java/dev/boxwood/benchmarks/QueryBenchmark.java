package dev.boxwood.benchmarks;

import dev.boxwood.builder.Baker;
import dev.boxwood.builder.BuildOptions;
import dev.boxwood.builder.Mesh;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Hit;
import dev.boxwood.runtime.Hits;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Ray;
import dev.boxwood.runtime.Rays;
import dev.boxwood.runtime.Region;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** The time of each kind of query, on the diffuse rays of a mesh, for JMH and its profilers. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@SuppressWarnings("NullAway.Init") // JMH calls open first.
public class QueryBenchmark {
  private static final int SIDE = 128;
  private static final int RAYS = 4 * SIDE * SIDE;

  @Param("samples/meshes/knot.obj")
  public String mesh;

  private final Ray ray = new Ray();
  private final Hit hit = new Hit();
  private final Hits hits = new Hits();
  private final Region region = new Region();
  private Bvh bvh;
  private Query query;
  private Rays rays;
  private double radius;
  private int next;

  @Setup
  public void open() throws IOException {
    bvh = Bvh.open(Baker.bake(Mesh.read(Path.of(mesh)), BuildOptions.defaults()));
    Bvh.warmUp();
    query = bvh.newQuery();
    rays = Survey.of(bvh, SIDE, false).diffuse();
    radius = bvh.bounds().diagonal() / 200;
  }

  @TearDown
  public void close() {
    bvh.close();
  }

  private Ray nextRay() {
    next = (next + 1) % RAYS;
    return rays.get(next, ray);
  }

  @Benchmark
  @OperationsPerInvocation(RAYS)
  public Hits closestHits() {
    query.closestHits(rays, hits);
    return hits;
  }

  @Benchmark
  public boolean closestHit() {
    return query.closestHit(nextRay(), hit);
  }

  @Benchmark
  public boolean anyHit() {
    return query.anyHit(nextRay());
  }

  @Benchmark
  public int allHits() {
    return query.allHits(nextRay(), hits);
  }

  @Benchmark
  public boolean closestPoint() {
    nextRay();
    return query.closestPoint(ray.originX(), ray.originY(), ray.originZ(), hit);
  }

  @Benchmark
  public boolean overlap() {
    nextRay();
    region.sphere(ray.originX(), ray.originY(), ray.originZ(), radius);
    return query.overlap(region, _ -> true);
  }
}
