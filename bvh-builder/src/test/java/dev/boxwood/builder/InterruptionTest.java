package dev.boxwood.builder;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class InterruptionTest {
  private static final Path KNOT = Path.of("../samples/meshes/knot.obj");

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"Reading", "Building", "Optimizing", "Writing"})
  void aBakeEndsInTheStageInWhichItIsInterrupted(String when) throws IOException {
    Thread caller = Thread.currentThread();
    List<String> stages = new CopyOnWriteArrayList<>();
    Progress interrupts =
        (stage, done, total) -> {
          boolean first = stage.equals(when) && !stages.contains(when);
          stages.add(stage);
          if (first) {
            caller.interrupt();
            awaitStop();
          }
        };
    assertStops(
        BuildOptions.defaults().withThreads(2).withOptimize(true).withProgress(interrupts), false);
    assertEquals(when, stages.getLast());
  }

  @Test
  void aBakeOnAnInterruptedThreadDoesNotStart() throws IOException {
    assertStops(BuildOptions.defaults().withProgress((stage, done, total) -> fail(stage)), true);
  }

  /** Holds the worker until the caller has passed its interrupt on, so that nothing races. */
  private static void awaitStop() {
    while (!ForkJoinTask.getPool().isShutdown()) {
      LockSupport.parkNanos(1_000_000);
    }
  }

  private void assertStops(BuildOptions options, boolean interruptFirst) throws IOException {
    Path out = Files.writeString(folder.resolve("knot.bvhpb"), "old");
    if (interruptFirst) {
      Thread.currentThread().interrupt();
    }
    assertThrows(InterruptedIOException.class, () -> Baker.bake(KNOT, out, options));
    assertTrue(Thread.interrupted());
    assertEquals("old", Files.readString(out));
    try (Stream<Path> files = Files.list(folder)) {
      assertEquals(List.of(out), files.toList());
    }
  }
}
