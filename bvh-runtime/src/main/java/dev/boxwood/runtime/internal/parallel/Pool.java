package dev.boxwood.runtime.internal.parallel;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;

/** Gives a job a fork-join pool of its own, in which {@link Parallel}'s loops then run. */
public final class Pool extends ForkJoinPool {
  private static final int MAX_THREADS = 1024;

  /** A job with a result. */
  public interface Work<T> {
    T run() throws IOException;
  }

  private Pool(int threads) {
    super(Math.min(threads, MAX_THREADS));
  }

  /**
   * Runs a job and returns its result, or throws the very exception that ended it.
   *
   * @throws InterruptedIOException if the caller was interrupted, which it stays, and the job was
   *     stopped before its end
   */
  public static <T> T run(int threads, Work<T> work) throws IOException {
    Pool pool = new Pool(threads);
    FutureTask<T> job = new FutureTask<>(work::run);
    try {
      if (Thread.interrupted()) {
        throw new InterruptedException();
      }
      pool.execute(job);
      return job.get();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      pool.stop();
      if (job.state() == Future.State.SUCCESS) {
        return job.resultNow();
      }
      throw new InterruptedIOException("interrupted");
    } catch (ExecutionException e) {
      pool.stop();
      switch (original(job.exceptionNow())) {
        case IOException cause -> throw cause;
        case UncheckedIOException cause -> throw cause.getCause();
        case Error cause -> throw cause;
        case Throwable cause -> throw (RuntimeException) cause;
      }
    } finally {
      pool.shutdown();
    }
  }

  /** Ends the calling task if its job has been interrupted, or has failed on another thread. */
  public static void checkStopped() {
    if (ForkJoinTask.getPool() instanceof Pool pool && pool.isShutdown()) {
      throw new CancellationException();
    }
  }

  /** Nothing of the job may still be running, or holding memory, when its caller goes on. */
  private void stop() {
    shutdownNow();
    close();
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
