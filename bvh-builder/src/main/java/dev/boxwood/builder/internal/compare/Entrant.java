package dev.boxwood.builder.internal.compare;

import dev.boxwood.builder.Baker;
import dev.boxwood.builder.BuildOptions;
import dev.boxwood.builder.ComparisonReport.Run;
import dev.boxwood.builder.ComparisonReport.Spread;
import dev.boxwood.builder.Mesh;
import dev.boxwood.builder.Progress;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.BvhInfo;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** One tree of a comparison, and what has been measured of it. */
final class Entrant {
  private static final int MAX_COUNTED_RAYS = 1 << 14;

  final Bvh tree;
  final Map<Workload, Trial> trials = new LinkedHashMap<>();
  int mismatches;
  private final Mesh mesh;
  private final BuildOptions options;
  private final long firstBuildNanos;
  private final Samples rebuildNanos = new Samples();
  private long lastBuildNanos;
  private long allBuildNanos;

  Entrant(Mesh mesh, BuildOptions options) throws IOException {
    this.mesh = mesh;
    this.options = options.withProgress(Progress.NONE);
    tree = Bvh.open(build());
    firstBuildNanos = lastBuildNanos;
  }

  /** Builds again, now that the code is warm, if all builds together then stay within a limit. */
  void rebuild(long limitNanos) {
    if (allBuildNanos + lastBuildNanos <= limitNanos) {
      build();
      rebuildNanos.add((double) lastBuildNanos);
    }
  }

  private byte[] build() {
    long start = System.nanoTime();
    byte[] file = Baker.bake(mesh, options);
    lastBuildNanos = System.nanoTime() - start;
    allBuildNanos += lastBuildNanos;
    return file;
  }

  Trial trial(Workload workload) {
    return Objects.requireNonNull(trials.get(workload));
  }

  Run summarize(List<RaySet> sets, RaySet counted, Optional<Frame> frame) {
    Map<String, Spread> speeds = new LinkedHashMap<>();
    sets.forEach(set -> speeds.put(set.name, trial(set).nanosPerItem.spread(nanos -> 1e3 / nanos)));
    int rays = Math.min(MAX_COUNTED_RAYS, trial(counted).items());
    RaySet.MeanTests counts = counted.countTests(tree, rays);
    double firstBuild = firstBuildNanos / 1e6;
    BvhInfo info = tree.info();
    Run run =
        new Run(
            options,
            rebuildNanos.count() > 0
                ? rebuildNanos.spread(nanos -> nanos / 1e6)
                : new Spread(firstBuild, firstBuild, firstBuild),
            info.fileBytes(),
            info.tree().depth(),
            info.tree().sahCost(),
            counts.boxes(),
            counts.triangles(),
            speeds,
            score(sets),
            frame.map(f -> trial(f).nanosPerItem.spread(nanos -> nanos * f.size() / 1e6)),
            trials.values().stream().anyMatch(Trial::isSampled),
            mismatches);
    frame.ifPresent(f -> f.painter().finish(run, tree, Frame.side(trial(f).items())));
    return run;
  }

  /** Returns the spread, over the rounds, of the geometric mean of the ray sets' speeds. */
  private Spread score(List<RaySet> sets) {
    Samples logNanos = new Samples();
    for (int round = 0; round < Tournament.ROUNDS; round++) {
      double sum = 0;
      for (RaySet set : sets) {
        sum += Math.log(trial(set).nanosPerItem.get(round));
      }
      logNanos.add(sum / sets.size());
    }
    return logNanos.spread(log -> 1e3 / Math.exp(log));
  }
}
