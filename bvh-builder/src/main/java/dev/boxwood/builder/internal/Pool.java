package dev.boxwood.builder.internal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.concurrent.ForkJoinPool;

/** Gives a job a fork-join pool of its own, in which {@link Parallel}'s loops then run. */
public final class Pool {
  private static final int MAX_THREADS = 1024;

  /** A job with a result. */
  public interface Work<T> {
    T run() throws IOException;
  }

  private Pool() {}

  /** Runs a job and returns its result, or throws the very exception that ended it. */
  public static <T> T run(int threads, Work<T> work) throws IOException {
    ForkJoinPool pool = new ForkJoinPool(Math.min(threads, MAX_THREADS));
    try {
      return pool.submit(() -> unchecked(work)).join();
    } catch (RuntimeException | Error copy) {
      // Nothing of a failed job may still be running, or holding memory, when its caller goes on.
      pool.shutdownNow();
      pool.close();
      switch (original(copy)) {
        case UncheckedIOException e -> throw e.getCause();
        case RuntimeException e -> throw e;
        case Error e -> throw e;
        default -> throw copy;
      }
    } finally {
      pool.shutdown();
    }
  }

  private static <T> T unchecked(Work<T> work) {
    try {
      return work.run();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Each join across threads wraps an exception in a new one of its class, with no own message. */
  private static Throwable original(Throwable thrown) {
    Throwable cause = thrown.getCause();
    boolean isWrapper =
        cause != null
            && cause.getClass() == thrown.getClass()
            && (thrown.getMessage() == null || cause.toString().equals(thrown.getMessage()));
    return cause != null && isWrapper ? original(cause) : thrown;
  }
}
