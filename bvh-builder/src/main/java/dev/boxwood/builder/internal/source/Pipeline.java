package dev.boxwood.builder.internal.source;

import dev.boxwood.builder.MeshSource;
import dev.boxwood.runtime.internal.parallel.Parallel;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Reads a file on several threads. They take turns to read a block, scan their blocks at the same
 * time, and hand them in in the file's order, so that the first fault is the one reported.
 */
public final class Pipeline {
  /** More threads than one would cost a smaller file more than they save. */
  private static final int SMALL_BYTES = 1 << 18;

  /** One thread's buffers. */
  public interface Worker {
    /** Reads the next block, or returns false at the end. No two threads do this at once. */
    boolean read() throws IOException;

    /** Scans the block that was read. The result must share nothing with the worker. */
    Result scan();
  }

  /** What a block holds. */
  public interface Result {
    /** Called for one block after another, in order. */
    void handIn() throws IOException;
  }

  private final Object reading = new Object();
  private final Map<Integer, Result> early = new HashMap<>();
  private int blocksRead;
  private int blocksHandedIn;
  private volatile boolean stopped;
  private @Nullable IOException failure;

  private Pipeline() {}

  /** Works in the caller's fork-join pool. */
  public static void run(MeshSource source, Supplier<Worker> workers) throws IOException {
    Pipeline pipeline = new Pipeline();
    boolean small = source.size().orElse(Long.MAX_VALUE) < SMALL_BYTES;
    Parallel.forEach(small ? 1 : source.threads(), thread -> pipeline.work(workers.get()));
    if (pipeline.failure != null) {
      throw pipeline.failure;
    }
  }

  private void work(Worker worker) {
    try {
      for (int number = take(worker); number >= 0; number = take(worker)) {
        handIn(number, worker.scan());
      }
    } finally {
      stopped = true;
    }
  }

  /** Reads the next block and returns its number, or -1 if there is no more to do. */
  private int take(Worker worker) {
    synchronized (reading) {
      try {
        if (!stopped && worker.read()) {
          return blocksRead++;
        }
      } catch (IOException e) {
        handIn(
            blocksRead,
            () -> {
              throw e;
            });
      }
      stopped = true;
      return -1;
    }
  }

  private synchronized void handIn(int number, Result result) {
    early.put(number, result);
    try {
      for (Result next; (next = early.remove(blocksHandedIn)) != null; blocksHandedIn++) {
        next.handIn();
      }
    } catch (IOException e) {
      // No later block gets its turn, since this one's number stays due.
      failure = e;
      stopped = true;
    }
  }
}
