package dev.boxwood.benchmarks;

import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Hit;
import dev.boxwood.runtime.Hits;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Ray;
import dev.boxwood.runtime.Rays;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** The first seconds of a program that traces rays. It prints a name and a figure on each line. */
final class ColdStart {
  private static final int BATCH = 1000;
  private static final int MILLION = 1_000_000;

  /** Speed is judged over this many rays at a time, for this long. */
  private static final int WINDOW = 50 * BATCH;

  private static final double MILLIS = 10_000;

  /** Full speed is reached when a window takes at most this many times the last ones' median. */
  private static final double NEARLY = 1.15;

  private static final int LAST_WINDOWS = 11;
  private static final int TICKS = 300;
  private static final double TICK_MILLIS = 1000 / 60.0;
  private static final int SINGLES_A_TICK = 200;

  private final Ray ray = new Ray();
  private final Hit hit = new Hit();
  private final Hits hits = new Hits();
  private final Rays rays;
  private final Query query;
  private final long start;
  private int next;

  /** The clock starts with the file open, and before anything that a query needs. */
  private ColdStart(Bvh bvh, Rays rays) {
    this.rays = rays;
    start = System.nanoTime();
    query = bvh.newQuery();
  }

  /** Takes a mesh's folder, and "batches", "single rays", "ticks" or "ticks after warmUp". */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    Folder folder = new Folder(Path.of(arguments[0]));
    Rays rays = new RaySet(folder, "shuffled").rays;
    try (Bvh bvh = Bvh.open(folder.baked("default"))) {
      switch (arguments[1]) {
        case "batches" -> new ColdStart(bvh, rays).flatOut(false);
        case "single rays" -> new ColdStart(bvh, rays).flatOut(true);
        case "ticks" -> new ColdStart(bvh, rays).ticks();
        case "ticks after warmUp" -> {
          long start = System.nanoTime();
          Bvh.warmUp();
          print("the wait, ms", (System.nanoTime() - start) / 1e6);
          new ColdStart(bvh, rays).ticks();
        }
        default -> throw new IllegalArgumentException(arguments[1]);
      }
    }
  }

  private void flatOut(boolean singly) {
    List<Double> ends = new ArrayList<>(List.of(0.0));
    double thousand = 0;
    for (int done = BATCH; done <= MILLION || ends.getLast() < MILLIS; done += BATCH) {
      if (singly) {
        traceSingly(BATCH);
      } else {
        query.closestHits(take(BATCH), hits);
      }
      thousand = done == BATCH ? millis() : thousand;
      if (done % WINDOW == 0) {
        ends.add(millis());
      }
    }
    List<Double> spans = new ArrayList<>();
    for (int window = 1; window < ends.size(); window++) {
      spans.add(ends.get(window) - ends.get(window - 1));
    }
    double warm = Medians.of(spans.subList(spans.size() - LAST_WINDOWS, spans.size()));
    long slow = spans.stream().takeWhile(span -> span > NEARLY * warm).count();
    print("first thousand, ms", thousand);
    print("first million, ms", ends.get(MILLION / WINDOW));
    print("until full speed, ms", ends.get((int) slow));
    print("each million from then on, ms", warm * MILLION / WINDOW);
  }

  /**
   * Runs a server's loop, which catches up after a slow tick. Late is past the next tick's time.
   */
  private void ticks() throws InterruptedException {
    boolean[] blocked = new boolean[BATCH];
    double first = 0;
    int late = 0;
    for (int tick = 1; tick <= TICKS; tick++) {
      query.anyHits(take(BATCH), blocked);
      query.closestHits(take(BATCH), hits);
      traceSingly(SINGLES_A_TICK);
      first = tick == 1 ? millis() : first;
      double spare = tick * TICK_MILLIS - millis();
      late += spare < 0 ? 1 : 0;
      Thread.sleep(Duration.ofNanos((long) (1e6 * spare)));
    }
    print("first tick, ms", first);
    print("late, of " + TICKS, late);
  }

  private void traceSingly(int count) {
    Rays some = take(count);
    for (int i = 0; i < count; i++) {
      query.closestHit(some.get(i, ray), hit);
    }
  }

  private Rays take(int count) {
    next = next + count > rays.size() ? count : next + count;
    return rays.slice(next - count, count);
  }

  private double millis() {
    return (System.nanoTime() - start) / 1e6;
  }

  private static void print(String name, double figure) {
    System.out.println(name + "\t" + figure);
  }
}
