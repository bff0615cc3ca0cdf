package dev.boxwood.cli;

import dev.boxwood.builder.Progress;
import dev.boxwood.cli.table.RowReader;
import dev.boxwood.cli.table.RowWriter;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.internal.parallel.Parallel;
import dev.boxwood.runtime.internal.parallel.Pool;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ForkJoinTask;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Streams a table of any length through queries, in rounds: answer some batches on all threads,
 * then write them in order while the next are read.
 */
final class RowPipeline {
  /** What one pass over a table came to. */
  record Totals(long rows, long hits, long answeringNanos) {}

  /** The most rows in a batch. */
  static final int BATCH_ROWS = 4096;

  // With its answers, generously.
  private static final int BATCH_BYTES = 256 * BATCH_ROWS;

  /**
   * Enough that threads seldom wait for each other, and so few that a round stays in the caches.
   */
  private static final int ROWS_PER_THREAD = 4 * BATCH_ROWS;

  /** For batches of few rows. */
  private static final int BATCHES_PER_THREAD = 32;

  private final int threads;
  private final ThreadLocal<Query> queries;
  private final Supplier<RowBatch> newBatch;
  private final int batchesPerRound;
  private final Round[] rounds;

  RowPipeline(int threads, Supplier<Query> newQuery, Supplier<RowBatch> newBatch) {
    this.newBatch = newBatch;
    this.threads = threads;
    queries = ThreadLocal.withInitial(newQuery);
    long affordable = Runtime.getRuntime().maxMemory() / 4 / 2 / BATCH_BYTES;
    batchesPerRound = Math.clamp(affordable, 1, threads * BATCHES_PER_THREAD);
    rounds = new Round[] {new Round(), new Round()};
  }

  Totals run(RowReader in, @Nullable RowWriter out, Progress progress) throws IOException {
    return run(in, out, progress, () -> {});
  }

  /** The same, with something to do before the first answer, while the first rows are read. */
  Totals run(RowReader in, @Nullable RowWriter out, Progress progress, Runnable preparation)
      throws IOException {
    return Pool.run(
        threads,
        () -> {
          ForkJoinTask<?> preparing = ForkJoinTask.adapt(preparation).fork();
          rounds[0].read(in);
          preparing.join();
          return runRounds(in, out, progress);
        });
  }

  private Totals runRounds(RowReader in, @Nullable RowWriter out, Progress progress)
      throws IOException {
    long rows = 0;
    long hits = 0;
    long nanos = 0;
    for (int turn = 0; rounds[turn].filled > 0; turn ^= 1) {
      Round round = rounds[turn];
      Round next = rounds[turn ^ 1];
      long start = System.nanoTime();
      Parallel.forEach(round.filled, i -> round.batches.get(i).answer(queries.get()));
      nanos += System.nanoTime() - start;
      ForkJoinTask<?> reading = ForkJoinTask.adapt(() -> next.read(in)).fork();
      for (int i = 0; i < round.filled; i++) {
        if (out != null) {
          round.batches.get(i).write(rows, out);
        }
        hits += round.batches.get(i).hits();
        rows += round.rowCounts[i];
      }
      reading.join();
      progress.report("rows", rows, in.statedRows());
    }
    return new Totals(rows, hits, nanos);
  }

  /** The batches that are answered together. */
  private final class Round {
    final List<RowBatch> batches = new ArrayList<>();
    final int[] rowCounts = new int[batchesPerRound];
    int filled;

    void read(RowReader in) {
      int rows = 0;
      for (filled = 0; filled < batchesPerRound && rows < threads * ROWS_PER_THREAD; filled++) {
        if (filled == batches.size()) {
          batches.add(newBatch.get());
        }
        try {
          rowCounts[filled] = batches.get(filled).read(in);
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
        if (rowCounts[filled] == 0) {
          return;
        }
        rows += rowCounts[filled];
      }
    }
  }
}
