package dev.boxwood.cli;

import dev.boxwood.builder.Progress;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** Shows the current stage of long work as a bar, and leaves nothing on the screen. */
final class ProgressBars implements Progress, AutoCloseable {
  private static final int COLUMNS = 76;
  private static final int UPDATE_MILLIS = 200;
  // Work that ends sooner needs no bar.
  private static final long QUIET_NANOS = 400_000_000;

  private final Terminal terminal;
  private final boolean visible;
  private final long start = System.nanoTime();
  private @Nullable ProgressBar bar;

  ProgressBars(Terminal terminal, boolean visible) {
    this.terminal = terminal;
    this.visible = visible;
  }

  @Override
  public void report(String stage, long done, long total) {
    if (visible && System.nanoTime() - start > QUIET_NANOS) {
      show(stage, done, total > 0 ? total : -1);
    }
  }

  private synchronized void show(String stage, long done, long total) {
    if (bar == null || !bar.getTaskName().equals(stage)) {
      close();
      bar =
          ProgressBar.builder()
              .setTaskName(stage)
              .setInitialMax(total)
              .setStyle(ProgressBarStyle.ASCII)
              .setUpdateIntervalMillis(UPDATE_MILLIS)
              .hideEta()
              .continuousUpdate()
              .setConsumer(new DelegatingProgressBarConsumer(terminal::showStatus, COLUMNS))
              .build();
    }
    bar.maxHint(total).stepTo(done);
  }

  @Override
  public synchronized void close() {
    if (bar != null) {
      bar.close();
      bar = null;
      terminal.showStatus("");
    }
  }
}
