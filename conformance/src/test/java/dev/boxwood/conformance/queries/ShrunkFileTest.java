package dev.boxwood.conformance.queries;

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
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A file that is cut short under its mapping fails the query, and leaves the JVM running. */
@Tag("kernels")
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "It does not let a mapped file shrink.")
class ShrunkFileTest {
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void compiledQueriesThrow(boolean keepNodes, @TempDir Path folder) throws IOException {
    byte[] bytes = Specimen.bytes();
    // To the end of a page, as the rest of a cut one reads as zeros and would fail a query sooner.
    long leaves = new FileParts(bytes).header.getSections(1).getOffset();
    long pastNodes = Math.ceilDiv(leaves, 4096) * 4096;
    Path file = Files.write(folder.resolve("specimen.bvhpb"), bytes);
    EveryQuery every = new EveryQuery(Specimen.SHAPE.corners(), 50);
    try (Bvh bvh = Bvh.open(file)) {
      AllocationTest.warmUp(bvh.newQuery(), every);
      try (FileChannel channel = FileChannel.open(file, WRITE)) {
        channel.truncate(keepNodes ? pastNodes : 0);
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
