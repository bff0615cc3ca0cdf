package dev.boxwood.cli;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.channels.FileChannel;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Sends a growing file to the disk while the work goes on, so that little is left at its end. */
final class WriteBehind implements Runnable, AutoCloseable {
  private static final long PAUSE_MILLIS = 50;

  /** Less is soon on the disk. */
  private static final long MIN_BYTES = 16 << 20;

  private final FileChannel file;
  private final CountDownLatch ended = new CountDownLatch(1);
  private final Thread thread = new Thread(this, "boxwood-write-behind");
  private @Nullable IOException failure;

  WriteBehind(FileChannel file) {
    this.file = file;
    thread.start();
  }

  @Override
  public void run() {
    try {
      for (long sent = 0; !ended.await(PAUSE_MILLIS, TimeUnit.MILLISECONDS); ) {
        long size = file.size();
        if (size - sent >= MIN_BYTES) {
          file.force(false);
          sent = size;
        }
      }
    } catch (IOException e) {
      failure = e;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** Throws what the disk reported meanwhile, which the system does not report a second time. */
  @Override
  public void close() throws IOException {
    ended.countDown();
    try {
      thread.join();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted");
    }
    if (failure != null) {
      throw failure;
    }
  }
}
