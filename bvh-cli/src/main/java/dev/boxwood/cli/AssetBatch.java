package dev.boxwood.cli;

import dev.boxwood.builder.Baker;
import dev.boxwood.builder.BuildOptions;
import dev.boxwood.builder.MeshException;
import dev.boxwood.runtime.internal.parallel.Parallel;
import dev.boxwood.runtime.internal.parallel.Pool;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;

/** Bakes many meshes: small ones side by side, then large ones in turn on all threads. */
final class AssetBatch {
  // From about this much heap, a mesh keeps all threads busy by itself.
  private static final long LARGE_BYTES = 64 << 20;

  private final BuildOptions options;
  private final boolean force;
  private final Terminal terminal;
  private final PassedOver passedOver;
  private final Collection<Path> outputs = new ConcurrentLinkedQueue<>();
  private final AtomicInteger baked = new AtomicInteger();
  private final AtomicInteger failed = new AtomicInteger();

  AssetBatch(BuildOptions options, boolean force, Terminal terminal, PassedOver passedOver) {
    this.options = options;
    this.force = force;
    this.terminal = terminal;
    this.passedOver = passedOver;
  }

  void bake(List<Asset> assets) throws IOException {
    long shareOfHeap = Runtime.getRuntime().maxMemory() / 2 / options.threads();
    List<Asset> small = new ArrayList<>();
    List<Asset> large = new ArrayList<>();
    for (Asset asset : assets) {
      (HeapAdvice.toBuild(asset.mesh()) > Math.min(LARGE_BYTES, shareOfHeap) ? large : small)
          .add(asset);
    }
    try (ProgressBars progress = terminal.progress()) {
      AtomicInteger done = new AtomicInteger();
      IntConsumer bakeSmall =
          i -> {
            bake(small.get(i), options.withThreads(1));
            progress.report("meshes", done.incrementAndGet(), assets.size());
          };
      Pool.run(
          options.threads(),
          () -> {
            Parallel.forJobs(options.threads(), small.size(), _ -> bakeSmall);
            return small;
          });
      for (Asset asset : large) {
        bake(asset, options.withProgress(progress));
      }
    }
  }

  private void bake(Asset asset, BuildOptions options) {
    try {
      if (force || !Baker.isCurrent(asset.mesh(), asset.target(), options)) {
        asset.bake(options, terminal);
        baked.incrementAndGet();
      }
      outputs.add(asset.target());
    } catch (IOException | RuntimeException | Error e) {
      if (asset.found() && e instanceof MeshException refusal && refusal.holdsNoTriangles()) {
        passedOver.add(asset.mesh(), "no triangles, as in a point cloud or an animation");
      } else {
        terminal.warn(Failure.describe(e, List.of(asset.mesh())));
        failed.incrementAndGet();
      }
    }
  }

  /** The files that are now up to date. */
  Collection<Path> outputs() {
    return outputs;
  }

  int baked() {
    return baked.get();
  }

  int unchanged() {
    return outputs.size() - baked.get();
  }

  int failed() {
    return failed.get();
  }
}
