package dev.boxwood.conformance.queries;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Hits;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Ray;
import dev.boxwood.runtime.Rays;
import dev.boxwood.runtime.Region;
import dev.boxwood.runtime.Scene;
import dev.boxwood.runtime.Traceable;
import dev.boxwood.runtime.Transform;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A close waits for the calls that are running, and they end as if there were none. */
@Timeout(120)
class CloseTest {
  private static final Ray DOWN = new Ray().set(0.1, 0.2, 5, 0, 0, -1);

  private final Bvh bvh = Bvh.open(Specimen.bytes());
  private final Thread closer = new Thread(bvh::close);

  CloseTest() throws IOException {}

  /** Returns once the close is waiting. */
  private synchronized void startClosing() {
    if (closer.getState() == Thread.State.NEW) {
      closer.start();
      while (closer.isAlive() && closer.getState() != Thread.State.TIMED_WAITING) {
        LockSupport.parkNanos(100_000);
      }
    }
  }

  private void assertClosed() throws InterruptedException {
    closer.join();
    assertThrows(IllegalStateException.class, bvh::newQuery);
  }

  @ParameterizedTest
  @CsvSource({"false, 1", "true, 1", "false, 3", "true, 3"})
  void aFilterGoesOnReading(boolean inScene, int threads) throws InterruptedException {
    Traceable target = inScene ? Scene.builder().add(bvh, Transform.IDENTITY).build() : bvh;
    Rays rays = Specimen.SHAPE.rays(1, 3000);
    Hits expected = new Hits();
    target.newQuery().closestHits(rays, expected);
    Query query = target.newQuery().threads(threads);
    query.filter(
        (_, hit) -> {
          startClosing();
          assertEquals(hit.x() / 4, hit.textureU(), 1e-6);
          return bvh.materials().get(hit.material()).name().startsWith("paint");
        });
    Hits hits = new Hits();
    query.closestHits(rays, hits);
    for (int i = 0; i < rays.size(); i++) {
      assertEquals(expected.triangle(i), hits.triangle(i));
    }
    assertClosed();
    assertThrows(IllegalStateException.class, () -> query.closestHits(rays, hits));
  }

  @Test
  void aVisitorGoesOnAskingWhileOthersAreTurnedAway() throws InterruptedException {
    Query other = bvh.newQuery();
    List<String> groups = new ArrayList<>();
    bvh.newQuery()
        .forEachOverlap(
            new Region(),
            triangle -> {
              startClosing();
              assertTrue(other.anyHit(DOWN) && bvh.newQuery().anyHit(DOWN));
              CompletableFuture.runAsync(
                      () -> assertThrows(IllegalStateException.class, () -> other.anyHit(DOWN)))
                  .join();
              groups.add(bvh.groups().get(triangle.group()));
            });
    assertEquals(Specimen.SHAPE.indices.length / 3, groups.size());
    assertClosed();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aBatchOfPointsIsOneCall(boolean signed) throws Exception {
    double[] zeros = new double[3 * 100_000];
    double[] distances = new double[100_000];
    boolean[] inside = new boolean[distances.length];
    Query query = bvh.newQuery();
    CompletableFuture<Void> batch =
        CompletableFuture.runAsync(
            signed
                ? () -> query.signedDistances(zeros, distances)
                : () -> query.containsEach(zeros, inside));
    while (!batch.isDone() && distances[0] == 0 && !inside[0]) {
      Thread.sleep(1);
    }
    bvh.close();
    batch.get();
    assertTrue(signed ? distances[distances.length - 1] < 0 : inside[inside.length - 1]);
  }
}
