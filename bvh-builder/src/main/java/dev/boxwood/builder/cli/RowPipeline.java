package dev.boxwood.builder.cli;

import dev.boxwood.builder.Progress;
import dev.boxwood.builder.internal.Parallel;
import dev.boxwood.builder.internal.Pool;
import dev.boxwood.builder.internal.table.RowReader;
import dev.boxwood.builder.internal.table.RowWriter;
import dev.boxwood.runtime.Query;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Streams a table of any length through queries, in rounds: read some batches, answer them on all
 * threads, write them in order.
 */
final class RowPipeline {
  /** What one pass over a table came to. */
  record Totals(long rows, long hits, long answeringNanos) {}

  /** A failure to read, which must not pass for one of the file being written. */
  private static final class InputException extends IOException {
    InputException(IOException cause) {
      super(cause.getMessage(), cause);
    }
  }

  /** The most rows in a batch. */
  static final int BATCH_ROWS = 4096;

  // With its answers, generously.
  private static final int BATCH_BYTES = 256 * BATCH_ROWS;
  // Enough that threads seldom wait for each other at the end of a round.
  private static final int BATCHES_PER_THREAD = 32;

  private final int threads;
  private final ThreadLocal<Query> queries;
  private final Supplier<RowBatch> newBatch;
  private final List<RowBatch> batches = new ArrayList<>();
  private final int[] rowCounts;

  RowPipeline(int threads, Supplier<Query> newQuery, Supplier<RowBatch> newBatch) {
    this.newBatch = newBatch;
    this.threads = threads;
    queries = ThreadLocal.withInitial(newQuery);
    long affordable = Runtime.getRuntime().maxMemory() / 4 / BATCH_BYTES;
    rowCounts = new int[Math.clamp(affordable, 1, threads * BATCHES_PER_THREAD)];
  }

  Totals run(RowReader in, @Nullable RowWriter out, Progress progress) throws IOException {
    return Pool.run(threads, () -> runRounds(in, out, progress));
  }

  private Totals runRounds(RowReader in, @Nullable RowWriter out, Progress progress)
      throws IOException {
    long rows = 0;
    long hits = 0;
    long nanos = 0;
    int filled;
    do {
      filled = read(in);
      long start = System.nanoTime();
      Parallel.forEach(filled, i -> batches.get(i).answer(queries.get()));
      nanos += System.nanoTime() - start;
      for (int i = 0; i < filled; i++) {
        if (out != null) {
          batches.get(i).write(rows, out);
        }
        hits += batches.get(i).hits();
        rows += rowCounts[i];
      }
      progress.report("rows", rows, 0);
    } while (filled == rowCounts.length);
    return new Totals(rows, hits, nanos);
  }

  private int read(RowReader in) throws IOException {
    for (int i = 0; i < rowCounts.length; i++) {
      if (i == batches.size()) {
        batches.add(newBatch.get());
      }
      try {
        rowCounts[i] = batches.get(i).read(in);
      } catch (IOException e) {
        throw new InputException(e);
      }
      if (rowCounts[i] == 0) {
        return i;
      }
    }
    return rowCounts.length;
  }
}
