package dev.boxwood.builder;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MeshFilesTest {
  @TempDir Path folder;

  @Test
  void aServiceReadsItsOwnContentUnderAnyName() throws IOException {
    Path file = Files.write(folder.resolve("wedge.obj"), Meshes.gzip("WEDGE 3"));
    Path out = folder.resolve("wedge.bvhpb");
    assertEquals(4.5, Mesh.read(file).data().surfaceArea);
    Baker.bake(file, out);
    assertTrue(Baker.isCurrent(file, out, BuildOptions.defaults()));

    Files.write(file, "WEDGE 0".getBytes(US_ASCII));
    assertFalse(Baker.isCurrent(file, out, BuildOptions.defaults()));
    assertEquals(
        file + ": no face has an area",
        assertThrows(MeshException.class, () -> Mesh.read(file)).getMessage());
  }

  @Test
  void readingStopsWhenItsCallerIsInterrupted() throws IOException {
    Path file = Files.writeString(folder.resolve("long.obj"), Meshes.SAMPLE.repeat(20_000));
    Thread caller = Thread.currentThread();
    AtomicLong read = new AtomicLong();
    Progress interrupting =
        (stage, done, total) -> {
          if (read.getAndSet(done) == 0) {
            caller.interrupt();
            // Until the interruption has been passed on.
            while (!Thread.currentThread().isInterrupted()) {
              LockSupport.park();
            }
          }
        };
    assertThrows(InterruptedIOException.class, () -> Mesh.read(file, 2, interrupting));
    assertTrue(Thread.interrupted());
    assertTrue(read.get() < Files.size(file) / 2);
  }
}
