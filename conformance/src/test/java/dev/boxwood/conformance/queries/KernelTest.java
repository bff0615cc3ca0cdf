package dev.boxwood.conformance.queries;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import dev.boxwood.builder.BuildOptions;
import dev.boxwood.builder.Strategy;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Hits;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Ray;
import dev.boxwood.runtime.Rays;
import dev.boxwood.runtime.TestCounts;
import dev.boxwood.runtime.internal.ray.Stage;
import dev.boxwood.tracer.Vec3;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The choice of a kernel, the change from one to the other, and their rare paths. */
class KernelTest {
  private static final String VECTORS = "--add-modules=jdk.incubator.vector";

  @Test
  @Tag("kernels")
  void thisJvmRunsTheKernelThatItsFlagsAskFor() {
    String expected = System.getProperty("expected.kernel", "vector-");
    assertTrue(Bvh.kernel().startsWith(expected), Bvh.kernel());
    assertEquals(expected.startsWith("vector"), Stage.STEPS.admits(0));
    assertEquals(Bvh.kernel().equals("vector-256"), Stage.BUNDLES.admits(0));
    assertFalse(isWarmingUp());
  }

  private static boolean isWarmingUp() {
    return Thread.getAllStackTraces().keySet().stream()
        .anyMatch(thread -> thread.getName().startsWith("boxwood-warm-up"));
  }

  /** A program that never asks for a warm-up. */
  static final class Program {
    public static void main(String[] args) throws IOException {
      TestMesh mesh = TestMesh.ball(1, 9, 9);
      Rays rays = mesh.rays(1, 640);
      BruteForce expected = new BruteForce(mesh, rays);
      Query query = mesh.bake().newQuery();
      do {
        expected.assertAgrees(query, "while warming up");
      } while (Bvh.kernel().startsWith("vector") && !Stage.STEPS.admits(0));
      expected.assertAgrees(query, "afterwards");
      System.out.println("ran " + Bvh.kernel());
    }
  }

  private static String run(String flags) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of(flags.split(" ")));
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Program.class.getName()));
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertEquals(0, process.waitFor(), printed);
    return printed;
  }

  @Test
  void theVectorKernelTakesOverByItselfWithTheSameAnswers() throws Exception {
    String printed = run(VECTORS + " --enable-native-access=ALL-UNNAMED");
    assertTrue(printed.contains("ran vector-"), printed);
    assertFalse(printed.contains("scalar"), printed);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "-ea | without --add-modules",
        VECTORS + " -XX:TieredStopAtLevel=1 | C2",
        VECTORS + " -XX:-UseFMA | fused",
        VECTORS + " --limit-modules=jdk.incubator.vector,java.logging | jdk.management"
      })
  void theReasonForTheScalarKernelIsLoggedOnce(String flags, String reason) throws Exception {
    String printed = run(flags);
    assertTrue(printed.contains("ran scalar"), printed);
    List<String> logged = printed.lines().filter(line -> line.contains("scalar kernel")).toList();
    assertEquals(1, logged.size(), printed);
    assertTrue(logged.getFirst().contains(reason), printed);
  }

  /** Each ray enters every box of a deep tree, which is more than its stack has places for. */
  @Test
  @Tag("kernels")
  void aFullStackLosesNothing() throws IOException {
    int count = 90;
    float[] xyz = new float[9 * count];
    int[] indices = new int[3 * count];
    for (int i = 0; i < count; i++) {
      // Each is a part smaller than the last and nearer to zero, where the rays start.
      float size = (float) Math.pow(0.6, i);
      float[] corners = {size, -1, -1, size * 1.01f, 1, i % 5 == 0 ? 1 : -0.9f, size, -1, 1};
      System.arraycopy(corners, 0, xyz, 9 * i, 9);
      for (int corner = 0; corner < 9; corner++) {
        xyz[9 * i + corner] *= corner % 3 == 0 ? 1 : size;
        indices[3 * i + corner / 3] = 3 * i + corner / 3;
      }
    }
    TestMesh mesh = new TestMesh(xyz, indices);
    SplittableRandom random = new SplittableRandom(1);
    Rays rays = Rays.allocate(400);
    for (int i = 0; i < rays.size(); i++) {
      Vec3 way = new Vec3(1, random.nextDouble(-1, 1), random.nextDouble(-1, 1));
      Ray ray = TestRays.ray(Vec3.ZERO, way).interval(i % 2 == 0 ? 0 : random.nextDouble(0.1), 9);
      rays.set(i, ray);
    }
    try (Bvh bvh =
        mesh.bake(BuildOptions.defaults().withStrategy(Strategy.MEDIAN).withLeafSize(1))) {
      new BruteForce(mesh, rays).assertAgrees(bvh.newQuery(), "deep");
      Hits hits = new Hits();
      for (int i = 0; i < rays.size(); i += 7) {
        Ray ray = rays.get(i, new Ray());
        assertEquals(BruteForce.all(mesh.corners(), ray).size(), bvh.newQuery().allHits(ray, hits));
      }
    }
  }

  @Test
  @Tag("kernels")
  void aRayFromAfarTakesTheTestsOfOneFromCloseBy() throws IOException {
    SplittableRandom random = new SplittableRandom(1);
    try (Bvh bvh = TestMesh.ball(1, 40, 40).bake()) {
      Query query = bvh.newQuery();
      TestCounts counts = new TestCounts();
      for (int i = 0; i < 100; i++) {
        Vec3 way = TestRays.direction(random);
        Vec3 target = TestRays.direction(random).times(0.5);
        query.countTests(TestRays.ray(target.plus(way, -4), way), counts);
        long near = counts.boxes() + counts.triangles();
        query.countTests(TestRays.ray(target.plus(way, -4e6), way), counts);
        assertTrue(counts.boxes() + counts.triangles() <= near + 16);
      }
    }
  }

  @Test
  @Tag("kernels")
  void aNewQueryAndItsFirstBatchAllocateLittle() throws IOException {
    ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
    TestMesh mesh = TestMesh.ball(1, 9, 9);
    Rays rays = mesh.rays(1, 200);
    boolean[] blocked = new boolean[rays.size()];
    try (Bvh bvh = mesh.bake()) {
      long least = Long.MAX_VALUE;
      for (int i = 0; i < 100_000 && least > 6000; i++) {
        long before = threads.getCurrentThreadAllocatedBytes();
        bvh.newQuery().anyHits(rays, blocked);
        least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
      }
      assertTrue(least <= 6000, least + " bytes");
    }
  }
}
