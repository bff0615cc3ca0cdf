package dev.boxwood.builder.internal.compare;

import dev.boxwood.builder.Baker;
import dev.boxwood.builder.BuildOptions;
import dev.boxwood.builder.ComparisonReport;
import dev.boxwood.builder.Mesh;
import dev.boxwood.builder.Progress;
import dev.boxwood.builder.Strategy;
import dev.boxwood.runtime.Bvh;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The course of a comparison: build, warm up, size the work, time it in rounds, check the hits. */
public final class Tournament implements AutoCloseable {
  static final int ROUNDS = 9;
  private static final int REBUILDS = 3;
  private static final int CALIBRATIONS = 2;
  private static final long WARM_UP_NANOS = Duration.ofSeconds(3).toNanos();
  private static final AtomicBoolean JVM_IS_WARM = new AtomicBoolean();

  /** A budget's slices: the rounds of four workloads, and as much again for all the rest. */
  private static final int SLICES = 2 * 4 * ROUNDS;

  private final Mesh mesh;
  private final long budgetNanos;
  private final Progress progress;
  private final List<Entrant> entrants = new ArrayList<>();

  /** A good tree, whichever are compared. It makes the rays, warms the code up and has a vote. */
  private final Bvh reference;

  public Tournament(Mesh mesh, Duration budget, BuildOptions options) throws IOException {
    this.mesh = mesh;
    budgetNanos = budget.toNanos();
    progress = options.progress();
    BuildOptions sah = BuildOptions.defaults().withStrategy(Strategy.SAH);
    reference =
        Bvh.open(Baker.bake(mesh, sah.withThreads(options.threads()).withProgress(progress)));
  }

  public ComparisonReport run(List<BuildOptions> builds, Work work) throws IOException {
    List<RaySet> sets = work.raySets(reference);
    Optional<Frame> frame = work.frame(reference);
    build(builds);
    List<Workload> workloads = Stream.<Workload>concat(sets.stream(), frame.stream()).toList();
    warmUp(workloads);
    for (Entrant entrant : entrants) {
      workloads.forEach(
          w -> entrant.trials.put(w, new Trial(w, entrant.tree, budgetNanos / SLICES)));
    }
    // The second pass makes up for code that a new shape of tree sent back to the compiler.
    inRounds("Calibrating", CALIBRATIONS, workloads, Trial::calibrate);
    inRounds("Timing", ROUNDS, workloads, Trial::measure);
    sets.forEach(this::check);
    RaySet counted =
        sets.stream().filter(set -> set.name.equals("diffuse")).findAny().orElse(sets.getFirst());
    List<ComparisonReport.Run> runs = new ArrayList<>();
    for (Entrant entrant : entrants) {
      runs.add(entrant.summarize(sets, counted, frame));
      progress.report("Counting tests", runs.size(), entrants.size());
    }
    return new ComparisonReport(mesh.triangles(), Bvh.kernel(), runs);
  }

  private void build(List<BuildOptions> builds) throws IOException {
    int total = (1 + REBUILDS) * builds.size();
    for (int done = 0; done < total; done++) {
      if (done < builds.size()) {
        entrants.add(new Entrant(mesh, builds.get(done)));
      } else {
        entrants.get(done % builds.size()).rebuild(budgetNanos);
      }
      progress.report("Building trees", done + 1, total);
    }
  }

  private void warmUp(List<Workload> workloads) {
    progress.report("Warming up", 0, 100);
    Bvh.warmUp();
    // The JIT needs seconds however small the budget is, but only once.
    long limit = JVM_IS_WARM.getAndSet(true) ? Math.min(budgetNanos, WARM_UP_NANOS) : WARM_UP_NANOS;
    List<Trial> trials =
        workloads.stream().map(w -> new Trial(w, reference, limit / SLICES)).toList();
    long start = System.nanoTime();
    for (long spent = 0; spent < limit; ) {
      trials.forEach(Trial::calibrate);
      spent = System.nanoTime() - start;
      progress.report("Warming up", Math.min(100, 100 * spent / limit), 100);
    }
  }

  /** Each round starts at another tree, so that drift in the machine's speed favours none. */
  private void inRounds(String stage, int rounds, List<Workload> workloads, Consumer<Trial> step) {
    int done = 0;
    for (int round = 0; round < rounds; round++) {
      for (Workload workload : workloads) {
        for (int i = 0; i < entrants.size(); i++) {
          step.accept(entrants.get((i + round) % entrants.size()).trial(workload));
        }
        progress.report(stage, ++done, (long) rounds * workloads.size());
      }
    }
  }

  private void check(RaySet set) {
    Vote vote = new Vote(set);
    List<int[]> answers =
        entrants.stream().map(e -> set.answers(e.tree, e.trial(set).items())).toList();
    vote.cast(set.answers(reference, set.size()));
    answers.forEach(vote::cast);
    for (int i = 0; i < entrants.size(); i++) {
      entrants.get(i).mismatches += vote.mismatches(answers.get(i));
    }
  }

  @Override
  public void close() {
    entrants.forEach(entrant -> entrant.tree.close());
    reference.close();
  }
}
