package dev.boxwood.runtime;

import dev.boxwood.runtime.internal.parallel.Parallel;
import dev.boxwood.runtime.internal.scene.Geometry;
import java.lang.foreign.Arena;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjIntConsumer;

/** Cuts a query's batches into pieces, for its own thread and for any that help. */
final class Crew {
  /** A piece and its answers stay in a core's cache. */
  private static final int MAX_PIECE = 2048;

  /** Pieces are multiples of this, so that runs of rays that go the same way stay whole. */
  private static final int MIN_PIECE = 256;

  /** Enough that the threads end at nearly the same time. */
  private static final int PIECES_A_THREAD = 8;

  int threads = 1;
  private final Geometry geometry;
  private final Worker own;
  private final List<Worker> helpers = new ArrayList<>(0);

  Crew(Geometry geometry, Worker own) {
    this.geometry = geometry;
    this.own = own;
  }

  /** Answers every row. The caller has entered its own worker's pass. */
  <A> void run(Worker.Step<A> step, Rows rows, A answers) {
    int size = rows.size();
    if (threads == 1 || size <= MIN_PIECE) {
      for (int from = 0, count; from < size; from += count) {
        count = Math.min(MAX_PIECE, size - from);
        own.run(step, rows, from, count, answers);
      }
    } else if (rows.isConfined()) {
      try (Arena arena = Arena.ofShared()) {
        spread(step, rows.copy(arena), answers);
      }
    } else {
      spread(step, rows, answers);
    }
  }

  private <A> void spread(Worker.Step<A> step, Rows rows, A answers) {
    int size = rows.size();
    int piece =
        Math.clamp(
            size / MIN_PIECE / PIECES_A_THREAD / threads * (long) MIN_PIECE, MIN_PIECE, MAX_PIECE);
    share(
        Math.ceilDiv(size, piece),
        (worker, job) ->
            worker.run(step, rows, job * piece, Math.min(piece, size - job * piece), answers));
  }

  /** Hands numbered jobs to the workers. The caller has entered its own worker's pass. */
  void share(int jobs, ObjIntConsumer<Worker> work) {
    while (helpers.size() < Math.min(threads, jobs) - 1) {
      helpers.add(new Worker(geometry));
    }
    for (Worker helper : helpers) {
      helper.follow(own);
    }
    Parallel.forJobs(
        threads,
        jobs,
        thread ->
            job -> {
              if (thread == 0) {
                work.accept(own, job);
                return;
              }
              Worker helper = helpers.get(thread - 1);
              helper.pass.enterToHelp();
              try {
                work.accept(helper, job);
              } finally {
                helper.pass.leave();
              }
            });
  }
}
