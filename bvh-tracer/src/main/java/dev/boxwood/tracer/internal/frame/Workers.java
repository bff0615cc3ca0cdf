package dev.boxwood.tracer.internal.frame;

import dev.boxwood.runtime.internal.parallel.Parallel;
import dev.boxwood.runtime.internal.parallel.Pool;
import dev.boxwood.tracer.RenderOptions;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.IntConsumer;
import java.util.function.Supplier;

/** Runs the numbered jobs of one stage on the options' threads, and reports their progress. */
public final class Workers {
  private final String stage;
  private final int jobs;
  private final RenderOptions.Listener progress;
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
    try {
      Pool.run(
          options.threads(),
          () -> {
            Parallel.forJobs(
                options.threads(), jobs, _ -> workers.get().andThen(_ -> run.report()));
            return jobs;
          });
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private synchronized void report() {
    progress.report(stage, ++done, jobs);
  }
}
