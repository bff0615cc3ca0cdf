package dev.boxwood.conformance.queries;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.boxwood.builder.Baker;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Hit;
import dev.boxwood.runtime.Hits;
import dev.boxwood.runtime.OpenMode;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Ray;
import dev.boxwood.runtime.Region;
import dev.boxwood.runtime.Scene;
import dev.boxwood.runtime.Traceable;
import dev.boxwood.runtime.Transform;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Opening, sharing between threads, and closing. */
@Timeout(120)
class LifetimeTest {
  private static final byte[] BYTES = Specimen.bytes();
  private static final double[] CORNERS = Specimen.SHAPE.corners();
  private static final Ray DOWN = new Ray().set(0.1, 0.2, 5, 0, 0, -1);

  @TempDir Path folder;

  private Path file() throws IOException {
    return Files.write(folder.resolve("specimen.bvhpb"), BYTES);
  }

  private static Scene twice(Bvh bvh) {
    Transform aside = Transform.IDENTITY.translate(1, 0, 0);
    return Scene.builder().add(bvh, Transform.IDENTITY).add(bvh, aside).build();
  }

  private static long digest(Query query) {
    return new EveryQuery(CORNERS, 4).runAll(query);
  }

  private static long digestAndClose(Bvh bvh) {
    try (bvh) {
      return digest(bvh.newQuery());
    }
  }

  @Test
  void everyWayOfOpeningGivesTheSameAnswers() throws IOException {
    byte[] bytes = BYTES.clone();
    Bvh fromBytes = Bvh.open(bytes);
    Arrays.fill(bytes, (byte) 0);
    long expected = digestAndClose(fromBytes);
    for (OpenMode mode : OpenMode.values()) {
      assertEquals(expected, digestAndClose(Bvh.open(file(), mode)));
    }
    Path jar = folder.resolve("assets.jar");
    try (FileSystem zip = FileSystems.newFileSystem(jar, Map.of("create", true))) {
      assertEquals(expected, digestAndClose(Bvh.open(Files.write(zip.getPath("a.bvhpb"), BYTES))));
    }
    try (URLClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()})) {
      assertEquals(expected, digestAndClose(Bvh.open(loader.getResource("a.bvhpb"))));
    }
  }

  @Test
  void tenThousandFilesCanBeOpenAtOnce() throws IOException {
    Path file = file();
    List<Bvh> open = new ArrayList<>();
    try {
      Scene.Builder scene = Scene.builder();
      for (int i = 0; i < 10_000; i++) {
        open.add(Bvh.open(file, OpenMode.UNCHECKED));
        scene.add(open.getLast(), Transform.IDENTITY.translate(0, 0, -9.0 * i));
      }
      assertEquals(
          20_000,
          scene.build().newQuery().allHits(new Ray().set(-0.3, 0.5, 5, 0, 0, -1), new Hits()));
    } finally {
      open.forEach(Bvh::close);
    }
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "a mapped file cannot be replaced there")
  void anOpenFileMayBeBakedAgainOrDeleted() throws IOException {
    Path file = file();
    try (Bvh bvh = Bvh.open(file)) {
      long expected = digest(bvh.newQuery());
      Baker.bake(TestMesh.cube().mesh(), file);
      assertEquals(expected, digest(bvh.newQuery()));
      Files.delete(file);
      assertEquals(expected, digest(bvh.newQuery()));
    }
  }

  @Test
  void aCopyIsDeafToItsFile() throws IOException {
    Path file = file();
    try (Bvh bvh = Bvh.open(file, OpenMode.COPY)) {
      long expected = digest(bvh.newQuery());
      Files.write(file, new byte[1]);
      assertEquals(expected, digest(bvh.newQuery()));
    }
  }

  /** Each thread gets the answers of one thread alone, until it is told that the file is closed. */
  @Test
  @Tag("kernels")
  void closeMayRaceQueriesOnOtherThreads() throws Exception {
    Path file = file();
    for (int round = 0; round < 8; round++) {
      try (ExecutorService threads = Executors.newCachedThreadPool()) {
        Bvh bvh = Bvh.open(file, round % 2 == 0 ? OpenMode.CHECKED : OpenMode.COPY);
        List<Traceable> targets = List.of(bvh, bvh, twice(bvh));
        CountDownLatch running = new CountDownLatch(targets.size());
        List<Future<?>> results = new ArrayList<>();
        for (Traceable target : targets) {
          long expected = digest(target.newQuery());
          results.add(threads.submit(() -> queryUntilClosed(target, expected, running)));
        }
        running.await();
        results.add(threads.submit(bvh::close));
        bvh.close();
        for (Future<?> result : results) {
          result.get();
        }
      }
    }
  }

  private static void queryUntilClosed(Traceable target, long expected, CountDownLatch running) {
    EveryQuery work = new EveryQuery(CORNERS, 4);
    Query query = target.newQuery();
    try {
      assertEquals(expected, work.runAll(query));
    } finally {
      running.countDown();
    }
    assertThrows(
        IllegalStateException.class,
        () -> {
          while (true) {
            assertEquals(expected, work.runAll(query));
          }
        });
  }

  @Test
  void afterCloseEverythingThatReadsTheFileSaysSo() throws IOException {
    Bvh bvh = Bvh.open(file(), OpenMode.UNCHECKED);
    Scene scene = twice(bvh);
    List<Query> queries = List.of(bvh.newQuery(), scene.newQuery());
    Hit hit = new Hit();
    assertTrue(queries.getFirst().closestHit(DOWN, hit));
    int face = hit.face();
    bvh.close();
    bvh.close();
    assertEquals(face, hit.face());
    List<Runnable> calls =
        new ArrayList<>(
            List.of(bvh::newQuery, scene::newQuery, bvh::groups, hit::normalX, () -> twice(bvh)));
    for (Query query : queries) {
      new EveryQuery(CORNERS, 1).kinds.values().forEach(k -> calls.add(() -> k.accept(query)));
    }
    for (Runnable call : calls) {
      String message = assertThrows(IllegalStateException.class, call::run).getMessage();
      assertTrue(message.endsWith("specimen.bvhpb: used after close"), message);
    }
  }

  @Test
  void closingFromACallbackIsRefusedAndChangesNothing() throws IOException {
    try (Bvh bvh = Bvh.open(file())) {
      for (Query query : List.of(bvh.newQuery(), twice(bvh).newQuery())) {
        query.overlap(
            new Region(), _ -> assertThrows(IllegalStateException.class, bvh::close) == null);
        assertTrue(query.anyHit(DOWN) && bvh.newQuery().anyHit(DOWN));
      }
    }
  }
}
