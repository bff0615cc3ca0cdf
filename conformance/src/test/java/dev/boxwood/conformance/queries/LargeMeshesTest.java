package dev.boxwood.conformance.queries;

import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Region;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Work that must not grow faster than the job, measured in the bytes that it allocates. */
class LargeMeshesTest {
  private static final ThreadMXBean THREADS =
      ManagementFactory.getPlatformMXBean(ThreadMXBean.class);

  /** Small triangles in a cube, of which one in a thousand spans it. */
  private static TestMesh dustAndSheets(int triangles) {
    SplittableRandom random = new SplittableRandom(1);
    float[] positions = new float[9 * triangles];
    for (int at = 0; at < positions.length; at++) {
      boolean anywhere = at % 9 < 3 || at / 9 % 1000 == 999;
      positions[at] = anywhere ? random.nextFloat() : positions[at - 3] + random.nextFloat() / 500;
    }
    return new TestMesh(positions, IntStream.range(0, 3 * triangles).toArray());
  }

  @Test
  void verifyingGrowsWithTheFileAndAFirstOverlapDoesNot() throws IOException {
    try (Bvh bvh = dustAndSheets(100_000).bake()) {
      assertTrue(bvh.info().tree().storedTriangles() > 105_000);
      long before = THREADS.getCurrentThreadAllocatedBytes();
      bvh.verify();
      long allocated = THREADS.getCurrentThreadAllocatedBytes() - before;
      assertTrue(allocated < 5 * bvh.info().fileBytes(), allocated + " bytes");

      Region region = new Region().sphere(0.5, 0.5, 0.5, 0.03);
      for (int round = 0; round < 2; round++) {
        Query query = bvh.newQuery();
        before = THREADS.getCurrentThreadAllocatedBytes();
        query.forEachOverlap(region, _ -> {});
        allocated = THREADS.getCurrentThreadAllocatedBytes() - before;
      }
      assertTrue(allocated < 6000, allocated + " bytes");
    }
  }
}
