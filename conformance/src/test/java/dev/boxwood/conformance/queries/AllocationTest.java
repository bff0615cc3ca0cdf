package dev.boxwood.conformance.queries;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.sun.management.ThreadMXBean;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Transform;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Vector code that the JIT cannot compile well allocates, so this also guards the speed. */
@Tag("kernels")
class AllocationTest {
  private static final ThreadMXBean THREADS =
      ManagementFactory.getPlatformMXBean(ThreadMXBean.class);

  /** Only a failure takes this long. */
  private static final Duration PATIENCE = Duration.ofMinutes(2);

  @Test
  void aMeshAllocatesNothingOnceWarm() throws IOException {
    try (Bvh bvh = Bvh.open(Specimen.bytes())) {
      warmUp(bvh.newQuery(), new EveryQuery(Specimen.SHAPE.corners(), 50));
    }
  }

  @Test
  void aSceneAllocatesNothingOnceWarm() throws IOException {
    try (TestScene placed = TestScene.general(1, 20, Transform.IDENTITY)) {
      warmUp(placed.scene.newQuery(), new EveryQuery(placed.corners(), 50));
    }
  }

  /** Repeats each kind of work until a pass allocates nothing, and fails if none does. */
  static void warmUp(Query query, EveryQuery every) {
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    every.kinds.forEach(
        (name, work) -> {
          long allocated;
          do {
            long before = THREADS.getCurrentThreadAllocatedBytes();
            work.accept(query);
            allocated = THREADS.getCurrentThreadAllocatedBytes() - before;
          } while (allocated > 0 && System.nanoTime() - deadline < 0);
          assertEquals(0, allocated, name + " on " + Bvh.kernel());
        });
  }
}
