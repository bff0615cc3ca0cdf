package dev.boxwood.runtime.internal.parallel;

import java.util.concurrent.RecursiveAction;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Loops that run in the caller's fork-join pool, or in the common pool when it is in none. */
public final class Parallel {
  /** The work on one block of a loop. */
  public interface Block {
    /** Handles the items from {@code from} up to, but not including, {@code to}. */
    void run(int block, int from, int to);
  }

  private Parallel() {}

  /** Returns how many blocks {@link #forBlocks} makes. */
  public static int blockCount(int items, int blockSize) {
    return Math.ceilDiv(items, blockSize);
  }

  /**
   * Cuts the items into blocks and runs the body on each. The blocks do not depend on the number of
   * threads, so neither does a result that is combined from them in order.
   */
  public static void forBlocks(int items, int blockSize, Block body) {
    if (items > 0) {
      new Halves(0, blockCount(items, blockSize), items, blockSize, body).compute();
    }
  }

  /** Runs a task for each index below a count. */
  public static void forEach(int count, IntConsumer task) {
    forBlocks(count, 1, (index, from, to) -> task.accept(index));
  }

  /**
   * Hands numbered jobs to some threads, of which the caller is one, as each becomes free. A thread
   * asks for its worker once, by a number below {@code threads}. The first failure ends the loop,
   * and is thrown as it is once no job is running.
   */
  public static void forJobs(int threads, int jobs, IntFunction<IntConsumer> workers) {
    AtomicInteger next = new AtomicInteger();
    AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
    forEach(
        Math.min(threads, jobs),
        thread -> {
          try {
            IntConsumer worker = null;
            for (int job; failure.get() == null && (job = next.getAndIncrement()) < jobs; ) {
              Pool.checkStopped();
              worker = worker == null ? workers.apply(thread) : worker;
              worker.accept(job);
            }
          } catch (RuntimeException | Error e) {
            failure.compareAndSet(null, e);
          }
        });
    switch (failure.get()) {
      case null -> {}
      case Error e -> throw e;
      case Throwable e -> throw (RuntimeException) e;
    }
  }

  private static final class Halves extends RecursiveAction {
    private final int first;
    private final int end;
    private final int items;
    private final int blockSize;
    private final Block body;

    Halves(int first, int end, int items, int blockSize, Block body) {
      this.first = first;
      this.end = end;
      this.items = items;
      this.blockSize = blockSize;
      this.body = body;
    }

    @Override
    protected void compute() {
      if (end - first == 1) {
        Pool.checkStopped();
        int from = first * blockSize;
        body.run(first, from, from + Math.min(blockSize, items - from));
      } else {
        int middle = (first + end) >>> 1;
        invokeAll(
            new Halves(first, middle, items, blockSize, body),
            new Halves(middle, end, items, blockSize, body));
      }
    }
  }
}
