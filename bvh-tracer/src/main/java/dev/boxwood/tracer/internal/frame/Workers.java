package dev.boxwood.tracer.internal.frame;

import dev.boxwood.tracer.RenderOptions;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.function.Supplier;

/** Runs numbered jobs on several threads. */
public final class Workers {
  private final String stage;
  private final int jobs;
  private final RenderOptions.Listener progress;
  private final AtomicInteger next = new AtomicInteger();
  private int done;

  private Workers(String stage, int jobs, RenderOptions.Listener progress) {
    this.stage = stage;
    this.jobs = jobs;
    this.progress = progress;
  }

  /** Each thread takes one worker from {@code workers}, and gives it jobs until none are left. */
  public static void run(
      String stage, int jobs, RenderOptions options, Supplier<IntConsumer> workers) {
    Workers run = new Workers(stage, jobs, options.progress());
    CompletableFuture<?>[] threads = new CompletableFuture<?>[Math.min(options.threads(), jobs)];
    Arrays.setAll(
        threads,
        i -> CompletableFuture.runAsync(() -> run.work(workers), Thread.ofPlatform()::start));
    try {
      CompletableFuture.allOf(threads).join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  private void work(Supplier<IntConsumer> workers) {
    try {
      IntConsumer worker = workers.get();
      for (int job = next.getAndIncrement(); job < jobs; job = next.getAndIncrement()) {
        worker.accept(job);
        reportOne();
      }
    } finally {
      // After a failure, this stops the other threads.
      next.set(jobs);
    }
  }

  private synchronized void reportOne() {
    progress.report(stage, ++done, jobs);
  }
}
