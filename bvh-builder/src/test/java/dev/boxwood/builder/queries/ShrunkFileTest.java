package dev.boxwood.builder.queries;

import static java.nio.file.StandardOpenOption.WRITE;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Query;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A file that is cut short under its mapping fails the query, and leaves the JVM running. */
@Tag("kernels")
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "It does not let a mapped file shrink.")
class ShrunkFileTest {
  @Test
  void compiledQueriesThrow(@TempDir Path folder) throws IOException {
    Path file = Files.write(folder.resolve("specimen.bvhpb"), Specimen.bytes());
    EveryQuery every = new EveryQuery(Specimen.SHAPE.corners(), 50);
    try (Bvh bvh = Bvh.open(file)) {
      AllocationTest.warmUp(bvh.newQuery(), every);
      try (FileChannel channel = FileChannel.open(file, WRITE)) {
        channel.truncate(0);
      }
      for (String kind :
          List.of("closestHit", "scattered batch", "coherent batch", "closestPoints")) {
        Query query = bvh.newQuery();
        // The JVM may throw some time after the load, so each try gets a thread to throw in.
        FutureTask<Void> task =
            new FutureTask<>(
                () -> {
                  try {
                    every.kinds.get(kind).accept(query);
                  } finally {
                    Thread.sleep(1);
                  }
                  return null;
                });
        new Thread(task).start();
        Throwable cause = assertThrows(ExecutionException.class, task::get, kind).getCause();
        assertTrue(
            cause instanceof InternalError || cause instanceof UncheckedIOException,
            kind + ": " + cause);
      }
    }
  }
}
