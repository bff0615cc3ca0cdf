package dev.boxwood.cli;

import dev.boxwood.builder.Baker;
import dev.boxwood.builder.BuildOptions;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;

/** Bakes many meshes: small ones side by side, then large ones in turn on all threads. */
final class AssetBatch {
  // From about this much heap, a mesh keeps all threads busy by itself.
  private static final long LARGE_BYTES = 64 << 20;

  private final BuildOptions options;
  private final boolean force;
  private final Terminal terminal;
  private final AtomicInteger baked = new AtomicInteger();
  private final AtomicInteger unchanged = new AtomicInteger();
  private final AtomicInteger failed = new AtomicInteger();

  AssetBatch(BuildOptions options, boolean force, Terminal terminal) {
    this.options = options;
    this.force = force;
    this.terminal = terminal;
  }

  void bake(List<Asset> assets) {
    long shareOfHeap = Runtime.getRuntime().maxMemory() / 2 / options.threads();
    List<Asset> large = new ArrayList<>();
    try (ProgressBars progress = terminal.progress()) {
      try (ExecutorService pool = Executors.newFixedThreadPool(options.threads())) {
        for (Asset asset : assets) {
          if (HeapAdvice.toBuild(asset.mesh()) > Math.min(LARGE_BYTES, shareOfHeap)) {
            large.add(asset);
          } else {
            pool.execute(
                () -> {
                  bake(asset, options.withThreads(1));
                  progress.report("meshes", baked() + unchanged() + failed(), assets.size());
                });
          }
        }
      }
      for (Asset asset : large) {
        bake(asset, options.withProgress(progress));
      }
    }
  }

  private void bake(Asset asset, BuildOptions options) {
    try {
      if (!force && Baker.isCurrent(asset.mesh(), asset.target(), options)) {
        unchanged.incrementAndGet();
        return;
      }
      asset.bake(options, terminal);
      baked.incrementAndGet();
    } catch (IOException | RuntimeException | Error e) {
      terminal.warn(Failure.describe(e, List.of(asset.mesh())));
      failed.incrementAndGet();
    }
  }

  int baked() {
    return baked.get();
  }

  int unchanged() {
    return unchanged.get();
  }

  int failed() {
    return failed.get();
  }
}
